import { rank, type Result, type GameInfo } from './game';
import type { Options } from './options';

export const MEDAL_NAMES = ['Bronze', 'Silver', 'Gold', 'Platinum'] as const;

/** 0 is none, and 1 to 4 are Bronze to Platinum. Each includes those below it. */
export type Medal = number;

/** Against the computer, the result's score is the number of wins. */
export const medalFor = (game: GameInfo, options: Options, result: Result): Medal =>
  game.medals(options, result.par).filter((score) => rank(game, result, { ...result, score }) <= 0)
    .length;

/** How far a result has come on the way to the medals. */
export interface Headway {
  readonly medal: Medal;
  /** The medal, and after the point the share of the way to the next. */
  readonly position: number;
  readonly next?: { readonly medal: Medal; readonly lacking: number };
}

export function headway(game: GameInfo, options: Options, result: Result): Headway {
  const medal = medalFor(game, options, result);
  const { [medal - 1]: last = 0, [medal]: mark } = game.medals(options, result.par);
  if (mark === undefined) return { medal, position: medal };
  return {
    medal,
    position: medal + (result.score - last) / (mark - last),
    next: {
      medal: medalFor(game, options, { ...result, score: mark }),
      lacking: Math.abs(mark - result.score),
    },
  };
}
