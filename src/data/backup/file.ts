import { choices } from '../choices';
import type { Portable } from '../collection';
import { dailies } from '../dailies';
import { records } from '../records';
import { saves } from '../saves';
import { preferences } from '../settings';
import { tallies } from '../tallies';

export const APP = 'ascii-arcade';
export const FORMAT = 1;

/** All that an exported file holds. */
export const PORTABLE: readonly Portable[] = [
  records,
  dailies,
  choices,
  saves,
  preferences,
  tallies,
];
