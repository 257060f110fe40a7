import type { Outcome, Tally } from '../../core/game';
import { draws } from '../../ui/words';
import { otherSeat } from './rules';

export const NAMES = ['Green', 'Blue'] as const;

export const whoWon = ({ winner }: Outcome): string =>
  winner === null ? 'A draw' : `${NAMES[winner]} wins`;

export function why({ winner, cause }: Outcome, goal: number): string {
  if (winner === null) {
    if (cause === 'head-on') return 'Head-on, at equal length';
    return cause === 'length' ? `Both reached length ${goal}` : 'Both crashed at once';
  }
  const [won, lost] = [NAMES[winner], NAMES[otherSeat(winner)]];
  const reasons: Record<string, string> = {
    'head-on': `Head-on, and ${won} was longer`,
    length: `${won} reached length ${goal}`,
    self: `${lost} ran into itself`,
    other: `${lost} ran into ${won}`,
    boxed: `${lost} was boxed in`,
  };
  return reasons[cause]!;
}

export const sharedTally = ([green, blue, drawn]: Tally): string =>
  `Green ${green}, Blue ${blue}${draws(drawn)}`;
