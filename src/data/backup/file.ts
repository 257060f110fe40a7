import { choices } from '../choices';
import type { Portable } from '../collection';
import { months, singleDays } from '../dailies';
import { endings } from '../ended';
import { histories } from '../history';
import { records } from '../records';
import { saves } from '../saves';
import { preferences } from '../settings';
import { tallies } from '../tallies';

export const APP = 'ascii-arcade';
export const FORMAT = 2;

/** All that an exported file holds, in the order of merging: a save depends on what has ended. */
export const PORTABLE: readonly Portable[] = [
  endings,
  records,
  histories,
  months,
  singleDays,
  choices,
  saves,
  preferences,
  tallies,
];
