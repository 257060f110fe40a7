import type { Result, Tally } from '../core/game';

export const resultWords = ({ score, par }: Result): string =>
  par ? `${score}, par ${par}` : String(score);

export const draws = (drawn: number): string => (drawn > 0 ? `, drawn ${drawn}` : '');

export const ownTally = ([won, lost, drawn]: Tally): string =>
  `Won ${won}, lost ${lost}${draws(drawn)}`;

/** A lead over a ghost, which is negative for whoever trails. */
export function gapWords(lead: number, unit = ''): string {
  if (lead === 0) return 'Even with the ghost';
  const gap = Math.abs(lead);
  return `${gap}${unit && ` ${unit}${gap > 1 ? 's' : ''}`} ${lead > 0 ? 'ahead of' : 'behind'} the ghost`;
}
