// The links in a pasted text, which may be anything from one code to a year of a chat.
import { BadInput } from '../core/bad-input';
import { findCodes } from '../core/links/finding';
import { DAMAGED } from '../core/links/format';
import { unescaped } from '../core/links/unwrapping';
import { isGame } from '../games/catalog';
import { readAddress, readGameQuery, runAddress } from './address';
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

/** The address of a game has no checksum, so it ends where its characters do. */
function* gameAddressesIn(text: string): Generator<number, Set<string>> {
  const found = new Set<string>();
  for (const { index } of text.matchAll(/(#|%(25)*23)\p{Cf}*[\\/%]/gu)) {
    const piece = text.slice(index, index + MAX_ADDRESS).replace(/\p{Cf}/gu, '');
    const address = GAME.exec(unescaped(unescaped(unescaped(piece))))?.[0];
    if (address && isGame(readAddress(address).page)) found.add(address);
    yield 1;
  }
  return found;
}

function faultIn(address: string): BadInput | undefined {
  const { page, query } = readAddress(address);
  try {
    readGameQuery(page, query);
    return undefined;
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
}

/** Version 1.2.0 wrote the sender's name after the code, where it can be told only from a link that is alone. */
const nameAfterCode = (text: string): string => /\?by=[0-9a-z]{1,250}/.exec(text)?.[0] ?? '';

export function* linksIn(text: string): Generator<number, PastedLinks> {
  checkLength(text);
  const found = yield* findCodes(text);
  const pages = new Map(found.flatMap(({ code, page }) => (code ? [[code, page]] : [])));
  const codes = [...pages.keys()].reverse().sort((a, b) => dateInCode(b) - dateInCode(a));
  const name = codes.length === 1 ? nameAfterCode(text) : '';
  const games = [...(yield* gameAddressesIn(text))].reverse();
  const damaged = new BadInput(DAMAGED);
  return {
    addresses: [
      ...codes.map((code) => runAddress(pages.get(code)!, code + name)),
      ...games.filter((address) => !faultIn(address)),
    ],
    faults: [
      ...found.filter(({ code }) => !code).map(() => damaged),
      ...games.flatMap((address) => faultIn(address) ?? []),
    ],
  };
}
