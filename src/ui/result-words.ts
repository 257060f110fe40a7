import { type DayResult, POINTS_AT_PAR } from '../core/day-result';
import { type GameInfo, isAtPar, type Result, type Tally } from '../core/game';
import { withoutFitted } from '../core/options';
import { counted } from '../core/plural';
import type { Setup } from '../core/run';
import type { CourseRecord } from '../data/course-records';
import { infoOf } from '../games/catalog';

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);

/** A puzzle's result is told with its unit and its par. */
export const resultWords = (game: GameInfo, result: Result): string =>
  game.dailyPuzzle?.resultWords(result) ?? String(result.score);

const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');

/** As in `1:12`, or from an hour on `1:01:12`. */
export function timeWords(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}

export const pointWords = (points: number): string => counted(points, 'point', 'points');

/** A day's result in a word or four, as in `par in 1:12` or `44 steps in 0:58`. */
export function briefDayResult(game: GameInfo, result: DayResult): string {
  const { points, par, seconds } = result;
  // Version 1.2.0 kept crashes, assisted finishes, and of old weeks only the points.
  if (points === 0) return par === undefined ? 'no finish' : 'with help';
  if (par === undefined) return pointWords(points);
  const finish = isAtPar(result) ? 'par' : game.dailyPuzzle!.briefFinishWords(result);
  return seconds === undefined ? finish : `${finish} in ${timeWords(seconds)}`;
}

export function dayResultWords(game: GameInfo, result: DayResult): string {
  const brief = briefDayResult(game, result);
  return result.points && result.par === undefined
    ? brief
    : `${brief}, ${pointWords(result.points)}`;
}

export const dayResultLine = (game: GameInfo, result: DayResult): string =>
  `Day's result: ${dayResultWords(game, result)}`;

export const draws = (drawn: number): string => (drawn > 0 ? `, drawn ${drawn}` : '');

export const ownTally = ([won, lost, drawn]: Tally): string =>
  `Won ${won}, lost ${lost}${draws(drawn)}`;

/** A lead over a ghost, which is negative for whoever trails. */
export function gapWords(lead: number, amount: (count: number) => string = String): string {
  if (lead === 0) return 'Even with the ghost';
  return lead > 0 ? `${amount(lead)} ahead of the ghost` : `${amount(-lead)} behind the ghost`;
}

/** The chosen options that differ from those of another run, as in `size small, pace fast`. */
export const differingOptions = (setup: Setup, other: Setup): string =>
  Object.entries(withoutFitted(infoOf(setup).options, setup.options))
    .filter(([name, value]) => other.options[name] !== value)
    .map((option) => option.join(' '))
    .join(', ');

/** The day's result, and that it can no longer change if a way was shown before it was at par. */
export function dayResultLines(game: GameInfo, { dayResult, isClosed }: CourseRecord): string[] {
  const isCutShort = isClosed && dayResult?.points !== POINTS_AT_PAR;
  if (!dayResult) return isCutShort ? ['No points, since the way was shown'] : [];
  return [
    dayResultLine(game, dayResult),
    ...(isCutShort ? ['Final, since the way was shown'] : []),
  ];
}
