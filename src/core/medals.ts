import { rank, type Result, type GameInfo } from './game';
import type { Options } from './options';

export const MEDAL_NAMES = ['Bronze', 'Silver', 'Gold', 'Platinum'] as const;

/** 0 is none, and 1 to 4 are Bronze to Platinum. Each includes those below it. */
export type Medal = number;

export const SILVER: Medal = 2;

/** Against the computer, the result's score is the number of wins. */
export const medalFor = (game: GameInfo, options: Options, result: Result): Medal =>
  game.medals(options, result.par).filter((score) => rank(game, result, { ...result, score }) <= 0)
    .length;

/** How far a result has come on the way to the medals. */
interface MedalProgress {
  readonly medal: Medal;
  readonly next?: { readonly medal: Medal; readonly lacking: number };
}

/** The next medal is the first that neither the result has earned nor the player has `owned` before. */
export function medalProgress(
  game: GameInfo,
  options: Options,
  result: Result,
  owned: Medal = 0,
): MedalProgress {
  const scores = game.medals(options, result.par);
  const medal = medalFor(game, options, result);
  const goal = scores[Math.max(medal, owned)];
  if (goal === undefined) return { medal };
  const next = medalFor(game, options, { ...result, score: goal });
  return { medal, next: { medal: next, lacking: Math.abs(goal - result.score) } };
}
