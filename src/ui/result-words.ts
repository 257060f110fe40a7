import type { Result, Tally } from '../core/game';

export const resultWords = ({ score, par }: Result): string =>
  par ? `${score}, par ${par}` : String(score);

export const draws = (drawn: number): string => (drawn > 0 ? `, drawn ${drawn}` : '');

export const ownTally = ([won, lost, drawn]: Tally): string =>
  `Won ${won}, lost ${lost}${draws(drawn)}`;
