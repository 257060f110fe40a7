// Medals are never stored. They follow from the results that are.
import { NO_RESULT, type Result, type GameInfo } from '../core/game';
import { type Medal, medalFor } from '../core/medals';
import { type Options, withDefaults } from '../core/options';
import { summaryOfDays } from './dailies';
import { recordLists } from './records';
import { standingAgainst } from './tallies';

/** A game's computer players in the order of its options, each with options that call for it. */
export function opponentsOf(game: GameInfo): Map<string, Options> {
  const choices = Object.entries(game.options).flatMap(([name, { values }]) =>
    values.map((value) => withDefaults(game.options, { [name]: value })),
  );
  return new Map(
    choices.flatMap((options) => {
      const opponent = game.opponent?.(options);
      return opponent ? [[opponent, options] as const] : [];
    }),
  );
}

export const dailyMedal = (game: GameInfo, best = NO_RESULT): Medal =>
  medalFor(game, withDefaults(game.options), best);

/** What the player has achieved in a game, in any way of playing it that is kept. */
export interface Achievement {
  readonly medal: Medal;
  readonly bestDaily: Result;
  /** The strongest computer player that has lost to them. */
  readonly beaten?: string;
}

export function achievementIn(game: GameInfo): Achievement {
  const bestDaily = summaryOfDays(game).best;
  const byRecords = [...recordLists(game).values()].map(([best]) =>
    medalFor(game, best!.run.options, best!),
  );
  const wins = [...opponentsOf(game)]
    .map(([level, options]) => ({
      level,
      options,
      count: standingAgainst(game.id, level).total()[0],
    }))
    .filter(({ count }) => count > 0);
  const byWins = wins.map(({ options, count }) => medalFor(game, options, { score: count }));
  const medal = Math.max(dailyMedal(game, bestDaily), ...byRecords, ...byWins);
  return { medal, bestDaily, beaten: wins.at(-1)?.level };
}
