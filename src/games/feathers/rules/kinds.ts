// The kinds of course. Once a kind is released its figures are a format, and never change.
import type { KindName } from '../info';
import { TURNS_IN_SIGHT } from './flight';
import { CLASSIC_HAND, type Hand } from './hand';

/** How many columns lie from one thing to the next. */
export interface Spacing {
  readonly min: number;
  readonly max: number;
}

export interface Kind {
  readonly turns: number;
  /** A course has one of these. */
  readonly hands: readonly Hand[];
  readonly hasWinds: boolean;
  readonly hasSpares: boolean;
  readonly spacing: { readonly winds: Spacing; readonly spares: Spacing };
  /** Where the stars lie: on any free cells, on cells that a finishing route can pass, or on one such route. */
  readonly stars: 'anywhere' | 'in reach' | 'on one route';
  /**
   * A course is fair if a planner who sees so many turns ahead reaches par. A strict kind also asks that
   * no choice between equals is a guess, and that a fatal flap soon shows.
   */
  readonly fair: { readonly foresight: number; readonly isStrict: boolean };
  /** A course is hard if each of these planners, who see so many turns ahead, misses par by so many stars. */
  readonly hard: readonly { readonly foresight: number; readonly missesBy: number }[];
  /** Whether par must be higher than it would be without the spare feathers. */
  readonly needsSpares: boolean;
  readonly leastPar: number;
  readonly maxDraws: number;
}

/** Each holds an odd flap, since a bird without one would end every turn on an even row. */
const OTHER_HANDS: readonly Hand[] = [
  [1, 1, 3, 4],
  [2, 2, 3],
  [1, 4, 4],
  [1, 2, 2, 4],
  [1, 3, 3],
  [2, 3, 3, 4],
  [1, 1, 2, 4, 4],
];

const PLAIN: Omit<Kind, 'turns'> = {
  hands: [CLASSIC_HAND],
  hasWinds: false,
  hasSpares: false,
  spacing: { winds: { min: 4, max: 8 }, spares: { min: 4, max: 7 } },
  stars: 'in reach',
  fair: { foresight: TURNS_IN_SIGHT, isStrict: true },
  hard: [{ foresight: 3, missesBy: 2 }],
  needsSpares: false,
  leastPar: 5,
  maxDraws: 1000,
};

export const KINDS: Readonly<Record<KindName, Kind>> = {
  hop: {
    ...PLAIN,
    turns: 12,
    stars: 'on one route',
    fair: { foresight: 5, isStrict: true },
    hard: [{ foresight: 2, missesBy: 1 }],
  },
  hand: { ...PLAIN, turns: 20, hands: OTHER_HANDS },
  wind: { ...PLAIN, turns: 22, hasWinds: true },
  refill: { ...PLAIN, turns: 20, hasSpares: true, needsSpares: true },
  sweep: {
    ...PLAIN,
    turns: 26,
    hands: OTHER_HANDS,
    stars: 'on one route',
    // The stars give the route away, so a sweep is easy unless some choice bears fruit much later.
    hard: [...PLAIN.hard, { foresight: 5, missesBy: 2 }],
  },
  classic: {
    ...PLAIN,
    turns: 30,
    stars: 'anywhere',
    fair: { foresight: TURNS_IN_SIGHT, isStrict: false },
    leastPar: 0,
    maxDraws: 50,
  },
  storm: {
    ...PLAIN,
    turns: 30,
    hasWinds: true,
    hasSpares: true,
    // With both, the board would be too crowded to read at the usual spacing.
    spacing: { winds: { min: 6, max: 10 }, spares: { min: 9, max: 13 } },
    hard: [
      { foresight: 4, missesBy: 2 },
      { foresight: 5, missesBy: 1 },
    ],
  },
};
