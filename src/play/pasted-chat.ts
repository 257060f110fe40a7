// Stores the results from every link of a week that a pasted chat holds, and sorts out the rest.
import { BadInput, NeedsUpdate } from '../core/bad-input';
import type { Game, Result } from '../core/game';
import { findCode } from '../core/links/finding';
import { mergeSenders, type Sender } from '../data/friends/friends';
import { readAddress, runPageOf } from './address';
import type { PastedLinks } from './pasted';
import { linkIn } from './run-links';
import { senderByPlaying, storeIfKnown } from './senders';
import { isWeekCode, readWeekCode } from './week-links';

/** A link that holds no week, and so can only be opened. */
export interface OtherLink {
  readonly address: string;
  readonly game: string;
  readonly sender: string;
}

export interface ChatReport {
  /** How many links there were of each sort. */
  readonly counts: Record<'new' | 'known' | 'stranger' | 'damaged' | 'newer' | 'other', number>;
  /** Each with all that their links hold, ready to be added. */
  readonly strangers: readonly Sender[];
  readonly others: readonly OtherLink[];
}

function otherLink(address: string): OtherLink {
  if (!runPageOf(address)) return { address, game: readAddress(address).page, sender: '' };
  const { run, sender } = linkIn(address);
  return { address, game: run.game, sender };
}

/** Each link is stored as it is read, so the newest results are there even if the player does not wait. */
export function* storeChat(
  rules: readonly Game[],
  { addresses, faults }: PastedLinks,
): Generator<number, ChatReport> {
  const counts = { new: 0, known: 0, stranger: 0, damaged: 0, newer: 0, other: 0 };
  const countFault = (fault: BadInput): number =>
    counts[fault instanceof NeedsUpdate ? 'newer' : 'damaged']++;
  faults.forEach(countFault);
  const others: OtherLink[] = [];
  const played = new Map<string, Result>();
  const strangers = new Set<Sender>();
  const strangerWith = new Map<string, Sender>();
  for (const [done, address] of addresses.entries()) {
    try {
      const code = runPageOf(address) ? findCode(address) : '';
      if (isWeekCode(code)) {
        const playing = senderByPlaying(rules, readWeekCode(code), played);
        let next = playing.next();
        for (; !next.done; next = playing.next()) yield done / addresses.length;
        // An earlier link may show whose an unknown id is, and then brings that id's results along.
        const sender = next.value;
        const same = sender.ids.flatMap((id) => strangerWith.get(id) ?? []);
        // Each is taken once, and none who has been stored since.
        const taken = same.filter((other) => strangers.delete(other));
        const whole = [...taken, sender].reduce(mergeSenders);
        const sort = storeIfKnown(whole);
        counts[sort]++;
        if (sort === 'stranger') {
          strangers.add(whole);
          for (const id of whole.ids) strangerWith.set(id, whole);
        }
      } else {
        others.push(otherLink(address));
        counts.other++;
      }
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      countFault(error);
    }
    yield (done + 1) / addresses.length;
  }
  return { counts, strangers: [...strangers], others };
}
