// The links in a pasted text, which may be anything from one code to a year of a chat.
import { BadInput, orRefusal } from '../core/bad-input';
import { findCodes, type RunPage } from '../core/links/finding';
import { DAMAGED } from '../core/links/format';
import { matchesIn, unescaped, unmailed } from '../core/links/unwrapping';
import { isGame } from '../games/catalog';
import { readAddress, readGameQuery, runAddress } from './address';
import { NAME_SUFFIX } from './run-links';
import { dateInCode } from './week-links';

const MAX_CHARACTERS = 5_250_000;

export function checkLength(text: string): void {
  if (text.length > MAX_CHARACTERS)
    throw new BadInput('This text is too long: the limit is 5 MB. Paste its latest part.');
}

export interface PastedLinks {
  /** Each link once, the newest first. */
  readonly addresses: readonly string[];
  /** Why each of the others cannot be opened. */
  readonly faults: readonly BadInput[];
}

const GAME = /^#\/\w+\/?(\?[\w=&-]*\w)?/;
/** No address of a game is longer, even when it has been escaped. */
const MAX_ADDRESS = 400;

/** A `#` and then a `/`, either of which may be escaped, with room for a game's name. */
const GAME_START = /(#|%(25){0,3}23)\p{Cf}*(&#|[\\/%](?=[^#]{4}))/gu;

/** An address that is escaped inside another one ends where the other's next option begins. */
const unwrappedOnce = (text: string): string => unescaped(/^%[^?&]*(?=&)/.exec(text)?.[0] ?? text);

/** The address of a game has no checksum, so it ends where its characters do. */
function gameAddressAt(text: string, at: number): string | undefined {
  const piece = text.slice(at, at + MAX_ADDRESS).replace(/\p{Cf}/gu, '');
  const plain = unwrappedOnce(unwrappedOnce(unwrappedOnce(piece)));
  // Only where `=` itself is escaped is the `=20` of `?daily=2027-01-04` an escape of mail.
  const isMail = /^[^\s=]*(=\r?\n[^\s=]*)?=3D/.test(plain);
  const address = GAME.exec(isMail ? unmailed(plain.replace(/=\r?\n/g, '')) : plain)?.[0];
  return address && isGame(readAddress(address).page) ? address : undefined;
}

function faultIn(address: string): BadInput | undefined {
  const { page, query } = readAddress(address);
  const read = orRefusal(() => readGameQuery(page, query));
  return read instanceof BadInput ? read : undefined;
}

/** The codes of one day stay in the order of the text, with the last first. */
function* runLinksIn(text: string): Generator<number, PastedLinks> {
  const damaged = new BadInput(DAMAGED);
  const faults: BadInput[] = [];
  const byDate = new Map<number, Map<string, RunPage>>();
  for (const { code, page } of yield* findCodes(text)) {
    const date = dateInCode(code ?? '');
    if (code) byDate.set(date, (byDate.get(date) ?? new Map<string, RunPage>()).set(code, page));
    else faults.push(damaged);
    yield 1;
  }
  const addresses: string[] = [];
  for (const date of Float64Array.from(byDate.keys()).sort())
    for (const [code, page] of byDate.get(date)!) {
      addresses.push(runAddress(page, code));
      yield 1;
    }
  // A name after a code can be matched with its link only if that is the only one.
  if (addresses.length === 1) addresses[0] += NAME_SUFFIX.exec(text)?.[0] ?? '';
  return { addresses: addresses.reverse(), faults };
}

function* gameLinksIn(text: string): Generator<number, PastedLinks> {
  const seen = new Set<string>();
  const addresses: string[] = [];
  const faults: BadInput[] = [];
  for (const { at, match } of matchesIn(text, GAME_START)) {
    const address = match && gameAddressAt(text, at);
    if (address && !seen.has(address)) {
      seen.add(address);
      const fault = faultIn(address);
      if (fault) faults.push(fault);
      else addresses.push(address);
    }
    yield 1;
  }
  return { addresses: addresses.reverse(), faults: faults.reverse() };
}

export function* linksIn(text: string): Generator<number, PastedLinks> {
  checkLength(text);
  const runs = yield* runLinksIn(text);
  const games = yield* gameLinksIn(text);
  return {
    addresses: runs.addresses.concat(games.addresses),
    faults: runs.faults.concat(games.faults),
  };
}
