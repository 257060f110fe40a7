// The kinds of course. Once a kind is released its figures are a format, and never change.
import type { KindName } from '../info';
import { CLASSIC_HAND, type Hand } from './hand';

export interface Kind {
  readonly turns: number;
  /** A course has one of these. */
  readonly hands: readonly Hand[];
  readonly hasWinds: boolean;
  readonly hasSpares: boolean;
  /** Whether the stars lie on one hidden route, so that every one can be taken. */
  readonly isSweep: boolean;
  /**
   * Whether every star is in reach, and par needs no luck in a choice between flaps that look equally
   * good on screen. Classic courses were released without either promise.
   */
  readonly isStrict: boolean;
  /** A course is hard if a planner who sees so many turns ahead misses par by so many stars. */
  readonly hard: { readonly foresight: number; readonly missesBy: number };
  readonly leastPar: number;
  readonly maxDraws: number;
}

const OTHER_HANDS: readonly Hand[] = [
  [1, 1, 3, 4],
  [2, 2, 4],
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
  isSweep: false,
  isStrict: true,
  hard: { foresight: 3, missesBy: 2 },
  leastPar: 5,
  maxDraws: 500,
};

export const KINDS: Readonly<Record<KindName, Kind>> = {
  hop: { ...PLAIN, turns: 12, isSweep: true, hard: { foresight: 2, missesBy: 1 } },
  hand: { ...PLAIN, turns: 20, hands: OTHER_HANDS },
  wind: { ...PLAIN, turns: 22, hasWinds: true },
  refill: { ...PLAIN, turns: 24, hasSpares: true },
  sweep: { ...PLAIN, turns: 26, hands: OTHER_HANDS, isSweep: true },
  classic: { ...PLAIN, turns: 30, isStrict: false, leastPar: 0, maxDraws: 50 },
  storm: {
    ...PLAIN,
    turns: 30,
    hasWinds: true,
    hasSpares: true,
    hard: { foresight: 4, missesBy: 2 },
  },
};
