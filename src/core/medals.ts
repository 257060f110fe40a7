import { rank, type Result, type GameInfo } from './game';
import type { Options } from './options';

export const MEDAL_NAMES = ['Bronze', 'Silver', 'Gold', 'Platinum'] as const;

/** 0 is none, and 1 to 4 are Bronze to Platinum. Each includes those below it. */
export type Medal = number;

export const SILVER: Medal = 2;
export const PLATINUM: Medal = MEDAL_NAMES.length;

/** Against the computer, the result's score is the number of wins. */
export const medalFor = (game: GameInfo, options: Options, result: Result): Medal =>
  game.medals(options, result.par).filter((score) => rank(game, result, { ...result, score }) <= 0)
    .length;

/** How far a result has come on the way to the medals. */
interface Headway {
  readonly medal: Medal;
  /** The medal, and after the point the share of the way to the next. */
  readonly position: number;
  readonly next?: { readonly medal: Medal; readonly lacking: number };
}

/** The next medal is the first that neither the result has earned nor the player has `owned` before. */
export function headway(
  game: GameInfo,
  options: Options,
  result: Result,
  owned: Medal = 0,
): Headway {
  const marks = game.medals(options, result.par);
  const medal = medalFor(game, options, result);
  const last = marks[medal - 1] ?? 0;
  const following = marks[medal];
  const position =
    medal + (following === undefined ? 0 : (result.score - last) / (following - last));
  const mark = marks[Math.max(medal, owned)];
  if (mark === undefined) return { medal, position };
  const next = medalFor(game, options, { ...result, score: mark });
  return { medal, position, next: { medal: next, lacking: Math.abs(mark - result.score) } };
}
