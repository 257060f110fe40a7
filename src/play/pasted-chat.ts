// Stores the friends' results from every link of a week that a pasted chat holds.
import { BadInput, NeedsUpdate } from '../core/bad-input';
import type { Game } from '../core/game';
import { findCode } from '../core/links/links';
import { mergeSenders, type Sender } from '../data/friends/friends';
import { mergeById } from '../data/friends/person';
import { senderByPlaying, storeIfFriend } from './senders';
import { splitAtHashes } from './pasted';
import { runIn } from './run-links';
import { isWeekCode, readWeekCode } from './week-links';

const MAX_LINKS = 200;
const MAX_CHARACTERS = 200_000;

/** The code of each link to a run, in order. A text past the limits is refused. */
export function codesIn(chat: string): string[] {
  if (chat.length > MAX_CHARACTERS)
    throw new BadInput(
      'This text is too long: the limit is 200,000 characters. Paste it in parts.',
    );
  const links = splitAtHashes(chat).filter((piece) => /^(#|%23)(\/|%2f)?replay/i.test(piece));
  if (links.length > MAX_LINKS)
    throw new BadInput(
      `This text has ${links.length} links: the limit is ${MAX_LINKS}. Paste it in parts.`,
    );
  return links.map(findCode);
}

export interface ChatReport {
  /** How many links there were of each sort. `other` ones hold a single run, and no week. */
  readonly counts: Record<'new' | 'known' | 'stranger' | 'damaged' | 'newer' | 'other', number>;
  /** Each with all that their links hold, ready to be added. */
  readonly strangers: readonly Sender[];
}

export function* storeChat(
  rules: readonly Game[],
  codes: readonly string[],
): Generator<number, ChatReport> {
  const counts = { new: 0, known: 0, stranger: 0, damaged: 0, newer: 0, other: 0 };
  const strangers: Sender[] = [];
  for (const [done, code] of codes.entries()) {
    yield done / codes.length;
    try {
      if (!isWeekCode(code)) {
        runIn(code);
        counts.other++;
        continue;
      }
      const sender = yield* senderByPlaying(rules, readWeekCode(code));
      const sort = storeIfFriend(sender);
      counts[sort === 'own' ? 'known' : sort]++;
      if (sort === 'stranger') strangers.push(sender);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      counts[error instanceof NeedsUpdate ? 'newer' : 'damaged']++;
    }
  }
  return { counts, strangers: mergeById(strangers, mergeSenders) };
}
