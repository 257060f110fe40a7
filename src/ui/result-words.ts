import type { GameInfo, Result, Tally } from '../core/game';
import type { Options } from '../core/options';
import { resultOfTry, type Try } from '../data/friends/person';

/** In a puzzle a result has a par only if it is a finish. A crash may have the higher score. */
export const isCrash = (game: GameInfo, { par }: Result): boolean =>
  Boolean(game.isPuzzle) && par === undefined;

function scoreWords(game: GameInfo, result: Result): string {
  const { score } = result;
  if (!isCrash(game, result)) return String(score);
  return `a crash with ${score} ${score === 1 ? 'star' : 'stars'}`;
}

/** A finished puzzle is told with its unit and its par. */
export const resultWords = (game: GameInfo, result: Result): string =>
  (result.par ? game.dailyPuzzle?.finishWords(result) : undefined) ?? scoreWords(game, result);

export const draws = (drawn: number): string => (drawn > 0 ? `, drawn ${drawn}` : '');

export const ownTally = ([won, lost, drawn]: Tally): string =>
  `Won ${won}, lost ${lost}${draws(drawn)}`;

/** A lead over a ghost, which is negative for whoever trails. */
export function gapWords(lead: number, unit = ''): string {
  if (lead === 0) return 'Even with the ghost';
  const gap = Math.abs(lead);
  return `${gap}${unit && ` ${unit}${gap > 1 ? 's' : ''}`} ${lead > 0 ? 'ahead of' : 'behind'} the ghost`;
}

/** The options that differ from others, as in `size small, pace fast`. */
export const differingOptions = (options: Options, others: Options): string =>
  Object.entries(options)
    .filter(([name, value]) => others[name] !== value)
    .map((option) => option.join(' '))
    .join(', ');

/** Nobody can do better than par, so a run at par is one to match. */
export const isUnbeatable = ({ score, par }: Result): boolean => score > 0 && score === par;

/** A first try in the friends' table, in a word or three. */
export function tryWords(game: GameInfo, first: Try): string {
  const [points, , par] = first;
  if (par === null) return 'crashed';
  // Only an assisted finish scores no point.
  return points === 0 ? 'with help' : game.dailyPuzzle!.briefFinishWords(resultOfTry(first));
}
