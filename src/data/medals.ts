// Medals are never stored. They follow from the results that are.
import { type GameInfo, NO_RESULT, type Result } from '../core/game';
import { type Medal, medalFor } from '../core/medals';
import { type Options, variantOf, withDefaults } from '../core/options';
import { infoOf, latestInfo, versionsOf } from '../games/catalog';
import { levelBests } from './bests';
import { summaryOfDays } from './dailies';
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

/** What the player has achieved in one variant. */
export interface Achievement {
  /** The highest medal, under any version of the rules. */
  readonly medal: Medal;
  /** The best daily result under the present rules. */
  readonly bestDaily: Result;
  /** The strongest computer player that has lost to them. */
  readonly beaten?: string;
}

/** The strongest computer player that has lost to the player. Its medal includes those of the weaker ones. */
function victoryIn(game: GameInfo): { opponent: string; medal: Medal }[] {
  for (const [opponent, options] of [...opponentsOf(game)].reverse()) {
    const [wins] = tallyAgainst(game, opponent);
    if (wins > 0) return [{ opponent, medal: medalFor(game, options, { score: wins }) }];
  }
  return [];
}

/** Each built-in level has a medal of its own. The whole game has the one that enough of them have earned. */
function medalByLevels(id: string): Medal {
  const { levelsForMedal = 0 } = latestInfo(id);
  const medals = [...levelBests(id).values()].map(({ medal }) => medal).sort((a, b) => b - a);
  return medals[levelsForMedal - 1] ?? 0;
}

/** A game's variant has records alone: no dailies, levels or opponents. */
export function achievementIn(id: string, variant?: string): Achievement {
  const byRecords = [...recordLists(id).values()]
    .map(([best]) => best!)
    .filter(
      ({ run }) => !run.options.level && variantOf(infoOf(run).options, run.options) === variant,
    )
    .map((best) => medalFor(infoOf(best.run), best.run.options, best));
  if (variant) return { medal: Math.max(0, ...byRecords), bestDaily: NO_RESULT };
  const victories = versionsOf(id).flatMap(victoryIn);
  return {
    medal: Math.max(
      medalByLevels(id),
      ...versionsOf(id).map((game) => summaryOfDays(game).medal),
      ...byRecords,
      ...victories.map(({ medal }) => medal),
    ),
    bestDaily: summaryOfDays(latestInfo(id)).best,
    beaten: victories.at(-1)?.opponent,
  };
}
