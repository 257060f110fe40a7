import type { Outcome, Tally } from '../../core/game';
import { draws } from '../../ui/result-words';
import { named, type Subject, YOU } from '../../ui/words';
import { otherSeat } from './rules';

export const NAMES = ['Green', 'Blue'] as const;

/** The snakes go by their colours, unless Green is the one person who plays. */
const subject = (seat: 0 | 1, green?: Subject): Subject =>
  seat === 0 && green === YOU ? YOU : named(NAMES[seat]);

export function whoWon({ winner }: Outcome, green?: Subject): string {
  if (winner === null) return 'A draw';
  const { name, wins } = subject(winner, green);
  return `${name} ${wins}`;
}

export function why({ winner, cause }: Outcome, goal: number, green?: Subject): string {
  if (winner === null) {
    if (cause === 'head-on') return 'Head-on, at equal length';
    return cause === 'length' ? `Both reached length ${goal}` : 'Both crashed at once';
  }
  const [won, lost] = [subject(winner, green), subject(otherSeat(winner), green)];
  const reasons: Record<string, string> = {
    'head-on': `Head-on, and ${won.object} ${won.was} longer`,
    length: `${won.name} reached length ${goal}`,
    self: `${lost.name} ran into ${lost.self}`,
    other: `${lost.name} ran into ${won.object}`,
    boxed: `${lost.name} ${lost.was} boxed in`,
  };
  return reasons[cause]!;
}

export const sharedTally = ([green, blue, drawn]: Tally): string =>
  `Green ${green}, Blue ${blue}${draws(drawn)}`;
