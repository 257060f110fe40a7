// What each weekday's level is made of. A change here changes every level of that kind.
import type { KindName } from '../../info';

export type Range = readonly [least: number, most: number];

export interface Kind {
  readonly columns: number;
  readonly rows: number;
  readonly foods: number;
  readonly digits: Range;
  readonly has: readonly Feature[];
  /** A level with plates has one gate. */
  readonly plates: number;
  readonly par: Range;
  /** By how much par exceeds that of a snake that never grows. */
  readonly overShort: Range;
}

export type Feature = 'gaps' | 'arrows' | 'portals';

// prettier-ignore
export const KINDS: Readonly<Record<KindName, Kind>> = {
  order:   { columns: 9,  rows: 9,  foods: 3, digits: [4, 9], par: [18, 26], overShort: [2, 6],  plates: 0, has: [] },
  gaps:    { columns: 9,  rows: 9,  foods: 4, digits: [3, 9], par: [20, 34], overShort: [2, 8],  plates: 0, has: ['gaps'] },
  arrows:  { columns: 9,  rows: 11, foods: 4, digits: [3, 9], par: [26, 38], overShort: [4, 10], plates: 0, has: ['arrows'] },
  portals: { columns: 11, rows: 11, foods: 4, digits: [3, 9], par: [26, 44], overShort: [4, 10], plates: 0, has: ['portals'] },
  gate:    { columns: 9,  rows: 11, foods: 4, digits: [3, 9], par: [28, 48], overShort: [4, 12], plates: 1, has: [] },
  tangle:  { columns: 11, rows: 13, foods: 5, digits: [4, 9], par: [36, 58], overShort: [6, 14], plates: 0, has: ['portals', 'arrows'] },
  plates:  { columns: 11, rows: 11, foods: 5, digits: [4, 9], par: [38, 60], overShort: [6, 14], plates: 2, has: ['gaps'] },
};
