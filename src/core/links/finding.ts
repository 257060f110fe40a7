// Finds codes in any text by their own shape. One begins with its format and game, and ends at its checksum.
import { atOnce } from '../at-once';
import { CHECKSUM_LENGTH, CRC_START, crcDigits, crcWith } from '../checksum';
import { checkLimits } from './links';
import { codeCharacters, piecesOf } from './unwrapping';

export type RunPage = 'replay' | 'practice' | 'race';

export interface FoundCode {
  readonly page: RunPage;
  /** It is undefined where a code begins and does not reach its checksum. */
  readonly code: string | undefined;
}

/** After a page's name, or first in a text, a code may be of any format. Elsewhere more has to fit. */
const START =
  /(^|replay|practice|race)(?=\d+-[a-z])\d+|[12](?=-[a-z]{3,20}-\d+-)|[34](?=-[a-z]{3,20}-[0-9a-z]{5}-)/gi;

/** A few places inside a code may look like a start. Past these, it has been cut short and others follow. */
const MAX_FALSE_STARTS = 6;

/** The code at the start of a text, if it is whole. */
function codeAtStartOf(text: string): string | undefined {
  let crc = CRC_START;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '-' && text.startsWith(crcDigits(crc), at + 1))
      return text.slice(0, at + 1 + CHECKSUM_LENGTH);
    crc = crcWith(crc, text.charCodeAt(at));
  }
  return undefined;
}

/** Every code in a text, in order. It yields the share that is done. */
export function* findCodes(text: string): Generator<number, FoundCode[]> {
  let plain = '';
  let read = 0;
  for (const piece of piecesOf(text)) {
    plain += codeCharacters(piece);
    read += piece.length;
    yield read / text.length / 2;
  }
  const starts: { at: number; page: string | undefined }[] = [];
  for (const { index, 1: page } of plain.matchAll(START)) {
    starts.push({ at: index + (page?.length ?? 0), page: page?.toLowerCase() });
    yield 0.5;
  }
  const found: FoundCode[] = [];
  let end = 0;
  for (const [count, { at, page }] of starts.entries()) {
    if (at < end) continue;
    const code = codeAtStartOf(plain.slice(at, starts[count + MAX_FALSE_STARTS + 1]?.at));
    end = at + (code?.length ?? 0);
    // With neither a checksum nor a page's name, it may be ordinary words.
    if (code || page !== undefined) found.push({ page: (page || 'replay') as RunPage, code });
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
