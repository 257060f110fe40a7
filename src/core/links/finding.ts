// Finds codes in any text by their own shape. One begins with its format and game, and ends at its checksum.
import { atOnce } from '../at-once';
import { CHECKSUM_LENGTH, CRC_START, crcDigits, crcWith } from '../checksum';
import { checkLimits, MAX_CODE_LENGTH } from './links';
import { linkCharacters, matchesIn } from './unwrapping';

export type RunPage = 'replay' | 'practice' | 'race';

export interface FoundCode {
  readonly page: RunPage;
  /** It is undefined where a code begins and does not reach its checksum. */
  readonly code: string | undefined;
}

/** Stands before a text, since its pieces are searched one by one. */
const FIRST = '^';

/** After a page's name, or first in a text, a code may be of any format. Elsewhere more has to fit. */
const BEFORE_CODE =
  /#\/?(replay|practice|race)\/|\^(?=\d-[a-z]{3,20}-)|(?=[12]-[a-z]{3,20}-\d+-|[34]-[a-z]{3,20}-[0-9a-z]{5}-)/gi;

/** So many places inside a code may look like a start. Beyond them, it counts as cut short. */
const MAX_FALSE_STARTS = 8;

/** A code that is somewhat too long is still found, so that it can be refused for that. */
const FARTHEST_END = 4 * MAX_CODE_LENGTH;

const ENDING = new RegExp(`-[0-9a-z]{${CHECKSUM_LENGTH}}`, 'g');

/** The code at the start of a text, if it is whole. */
function codeAtStartOf(text: string): string | undefined {
  let [crc, at] = [CRC_START, 0];
  for (const { index, 0: ending } of text.matchAll(ENDING)) {
    for (; at < index; at++) crc = crcWith(crc, text.charCodeAt(at));
    if (ending.endsWith(crcDigits(crc))) return text.slice(0, index + ending.length);
  }
  return undefined;
}

/** Every code in a text, in order. It yields the share that is done. */
export function* findCodes(text: string): Generator<number, FoundCode[]> {
  let plain = FIRST;
  for (const { at, characters } of linkCharacters(text)) {
    plain += characters;
    yield at / text.length / 2;
  }
  const starts: { at: number; page: RunPage; isSure: boolean }[] = [];
  for (const { at, match } of matchesIn(plain, BEFORE_CODE)) {
    if (match) {
      const [before, page = 'replay'] = match;
      starts.push({
        at: at + before.length,
        page: page.toLowerCase() as RunPage,
        isSure: !!before,
      });
    }
    yield 0.5;
  }
  const found: FoundCode[] = [];
  let end = 0;
  for (const [count, { at, page, isSure }] of starts.entries()) {
    if (at < end) continue;
    const limit = Math.min(starts[count + MAX_FALSE_STARTS + 1]?.at ?? Infinity, at + FARTHEST_END);
    const code = codeAtStartOf(plain.slice(at, limit).replace(/[#/]/g, ''));
    end = at + (code?.length ?? 1);
    // With neither a checksum nor a page's name, it may be ordinary words.
    if (code || isSure) found.push({ page, code });
    yield 0.5 + at / plain.length / 2;
  }
  return found;
}

/** The code in an address. If that has no whole one, it is the empty one, which no reader accepts. */
export function findCode(address: string): string {
  // Percent-encoding may have tripled its length.
  checkLimits(address.length / 4, 0);
  const code = atOnce(findCodes(address)).find((one) => one.code)?.code;
  if (!code) checkLimits(address.length, 0);
  return code ?? '';
}
