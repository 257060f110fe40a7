// The flaps that are spent one by one, and that all come back when the last is spent.
import type { Move } from '../../../core/game';
import { FLAPS } from '../../bird/rules';

/** Flaps from 1 to 4, lowest first. A flap may be there twice, or not at all. */
export type Hand = readonly Move[];

export const CLASSIC_HAND: Hand = [1, 2, 3, 4];

/** One bit for each place in the hand. */
export type Spent = number;
export const NONE_SPENT: Spent = 0;

export interface Holding {
  readonly hand: Hand;
  readonly spent: Spent;
}

/** Every flap spent. No position has that, since the whole hand then comes back. */
export const allSpent = (hand: Hand): Spent => (1 << hand.length) - 1;

const isSpentAt = (spent: Spent, place: number): boolean => (spent & (1 << place)) !== 0;

export const unspent = ({ hand, spent }: Holding): Hand =>
  hand.filter((_, place) => !isSpentAt(spent, place));

/** Flap 0 is always free. */
export const canFlap = (holding: Holding, flap: Move): boolean =>
  flap === 0 || unspent(holding).includes(flap);

export const flapsLeft = (holding: Holding): Move[] =>
  [...FLAPS.keys()].filter((flap) => canFlap(holding, flap));

export function spend({ hand, spent }: Holding, flap: Move): Spent {
  const place = hand.findIndex((held, at) => held === flap && !isSpentAt(spent, at));
  return place < 0 ? spent : (spent | (1 << place)) % allSpent(hand);
}
