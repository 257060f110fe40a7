// Medals are never stored. They follow from the results that are.
import type { Terms } from '../core/game';
import { type Medal, medalFor } from '../core/medals';
import { type Options, withDefaults } from '../core/options';
import { dayResults } from './dailies';
import { recordLists } from './records';
import { standingAgainst } from './tallies';

/** A game's computer players in the order of its options, each with options that call for it. */
export function opponentsOf(game: Terms): Map<string, Options> {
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

export const dailyMedal = (game: Terms, best = 0): Medal =>
  medalFor(game, withDefaults(game.options), best);

export const bestDaily = (game: string): number =>
  dayResults(game).reduce((most, [, { best }]) => Math.max(most, best), 0);

/** The highest that the player has earned in a game, in any way of playing it that is kept. */
export function medalIn(game: Terms): Medal {
  const byRecords = [...recordLists(game).values()].map(([best]) =>
    medalFor(game, best!.run.options, best!.score),
  );
  const byWins = [...opponentsOf(game)].map(([opponent, options]) =>
    medalFor(game, options, standingAgainst(game.id, opponent).total()[0]),
  );
  return Math.max(dailyMedal(game, bestDaily(game.id)), ...byRecords, ...byWins);
}
