import { BadInput, NeedsUpdate } from '../core/bad-input';
import { checkMessageLength, findCode } from '../core/links/links';
import { isGame } from '../games/catalog';
import { readAddress, readGameQuery, runAddress, runPageOf } from './address';
import { linkIn } from './run-links';

const BARE_CODE = /^\s*\d+-[a-z]/i;
const GAME = /^#\/\w+\/?(\?[\w=&-]*\w)?/;

/** Cuts a message before each `#`, where an address may begin, and drops its invisible characters. */
export const splitAtHashes = (message: string): string[] =>
  message.replace(/\p{Cf}/gu, '').split(/(?=#|%23)/);

/** The address that a piece of text begins with, if it means to. A faulty one is refused. */
function addressAt(piece: string): string | undefined {
  const runPage = BARE_CODE.test(piece) ? 'replay' : runPageOf(piece);
  if (runPage) {
    try {
      return runAddress(runPage, linkIn(piece).code);
    } catch (error) {
      // A link from a newer release is opened all the same, since its screen fetches the update.
      if (error instanceof NeedsUpdate) return runAddress(runPage, findCode(piece));
      throw error;
    }
  }
  const address = GAME.exec(piece)?.[0];
  const { page, query } = readAddress(address ?? '');
  if (!isGame(page)) return undefined;
  readGameQuery(page, query);
  return address;
}

/** The first working link of ours, anywhere in a message. If none works, the first one's fault. */
export function addressIn(message: string): string {
  checkMessageLength(message);
  let fault: BadInput | undefined;
  for (const piece of splitAtHashes(message)) {
    try {
      const address = addressAt(piece);
      if (address) return address;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      fault ??= error;
    }
  }
  throw fault ?? new BadInput('This is not a replay link. Those have #/replay/ in them.');
}
