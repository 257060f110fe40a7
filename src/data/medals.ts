// Medals are never stored. They follow from the results that are.
import { type GameInfo, type Result } from '../core/game';
import { type Medal, medalFor } from '../core/medals';
import { type Options, withDefaults } from '../core/options';
import { infoOf, latestInfo, versionsOf } from '../games/catalog';
import { courseRecord } from './courses';
import { dailySetup, summaryOfDays } from './dailies';
import type { Day } from './day';
import { recordLists } from './records';
import { tallyAgainst } from './tallies';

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

export function dailyMedal(game: string, day: Day): Medal {
  const setup = dailySetup(game, day);
  const best = setup && courseRecord(setup)?.best;
  return setup && best ? medalFor(infoOf(setup), setup.options, best) : 0;
}

/** What the player has achieved in a game, in any way of playing it that is kept. */
export interface Achievement {
  /** The highest medal, under any version of the rules. */
  readonly medal: Medal;
  /** The best daily result under the present rules. */
  readonly bestDaily: Result;
  /** The strongest computer player that has lost to them. */
  readonly beaten?: string;
}

/** The computer players that have lost to the player, weakest first, and the medal for each. */
const victoriesIn = (game: GameInfo): { opponent: string; medal: Medal }[] =>
  [...opponentsOf(game)].flatMap(([opponent, options]) => {
    const [wins] = tallyAgainst(game, opponent);
    return wins > 0 ? { opponent, medal: medalFor(game, options, { score: wins }) } : [];
  });

export function achievementIn(id: string): Achievement {
  const victories = versionsOf(id).flatMap(victoriesIn);
  const byDailies = versionsOf(id).map((game) =>
    medalFor(game, withDefaults(game.options), summaryOfDays(game).best),
  );
  // A puzzle's level has a medal of its own, which says little of the whole game.
  const byRecords = [...recordLists(id).values()]
    .map(([best]) => best!)
    .filter(({ run }) => !(infoOf(run).isPuzzle && run.options.level))
    .map((best) => medalFor(infoOf(best.run), best.run.options, best));
  return {
    medal: Math.max(...byDailies, ...byRecords, ...victories.map(({ medal }) => medal)),
    bestDaily: summaryOfDays(latestInfo(id)).best,
    beaten: victories.at(-1)?.opponent,
  };
}
