import type { Tally } from '../core/game';

export const draws = (drawn: number): string => (drawn > 0 ? `, drawn ${drawn}` : '');

export const ownTally = ([won, lost, drawn]: Tally): string =>
  `Won ${won}, lost ${lost}${draws(drawn)}`;
