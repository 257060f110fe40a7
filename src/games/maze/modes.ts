// The ways to play a level: a built-in one, or one of the player's own.
import { checksum } from '../../core/checksum';
import { Cursor } from '../../core/cursor';
import { type Game, NO_RESULT, rank } from '../../core/game';
import { type OptionTable, withDefaults } from '../../core/options';
import type { Run } from '../../core/run';
import { bestRuns } from '../../data/records';
import { addSetback } from '../../data/setbacks';
import type { GameQuery } from '../../play/address';
import { freshRun, type Mode, modeFor } from '../../play/modes';
import { raceOwn } from '../../play/run-links';
import { SIZE_AND_PACE } from '../snakes/rules/arena';
import { draftAt } from './addresses';
import { bestOn, boardOf, draft, draftRun, storedDraft } from './drafts';
import { maze } from './rules/game';
import { readLevel } from './rules/level';
import { writeSketch } from './rules/text';
import { isEndlessLevel } from './info';

/** After an address: the player's best run goes along as a ghost, and the run counts as any other. */
export const WITH_GHOST = '&ghost=on';

export interface LevelMode extends Mode {
  /** The run to race, at this pace, on a level that can be finished. */
  ownGhost?(options: Run['options']): Run | undefined;
}

const game: Game = maze;

const paces = (isEndless: boolean): OptionTable => ({
  pace: isEndless ? SIZE_AND_PACE.pace : game.options.pace!,
});

export async function builtInMode(query: GameQuery): Promise<LevelMode> {
  const options = withDefaults(game.options, query.options);
  const number = Number(options.level);
  const ownGhost = (chosen: Run['options']): Run | undefined => bestRuns(game, chosen)[0]?.run;
  if (isEndlessLevel(number)) {
    const mode = await modeFor(game, { ...query, options });
    return {
      ...mode,
      choosable: mode.target ? {} : paces(true),
      race(chosen) {
        const best = mode.ranking && ownGhost(chosen);
        return best && raceOwn(best);
      },
    };
  }
  // Nothing is left to chance, so a seed makes no challenge.
  const mode = await modeFor(game, { options, autopilot: query.autopilot });
  const { ranking } = mode;
  return {
    ...mode,
    seed: 0,
    choosable: paces(false),
    ownGhost,
    race: (chosen) => (ranking && ownGhost(chosen) ? mode.address(chosen) + WITH_GHOST : undefined),
    ranking: ranking && {
      ...ranking,
      enter: (run, result, id) =>
        result.par ? ranking.enter(run, result, id) : addSetback(game.id, number),
    },
  };
}

export function draftMode(id: string, query: GameQuery): LevelMode {
  const level = readLevel(storedDraft(id).text);
  const [text, isEndless] = [writeSketch(level), level.waysOn !== null];
  const best = (): ReturnType<typeof bestOn> => bestOn(text, draft(id).read()?.best);
  function ownGhost({ pace }: Run['options']): Run | undefined {
    const run = isEndless ? undefined : best()?.run;
    return run?.options.pace === pace ? run : undefined;
  }
  const options = withDefaults(game.options, { pace: query.options?.pace ?? '' });
  const mode: LevelMode = {
    ...{ game, options, ownGhost },
    seed: isEndless ? undefined : 0,
    origin: `${id}-${checksum(boardOf(text)!)}`,
    slot: draftRun(),
    choosable: paces(isEndless),
    address: (chosen = options) => draftAt(id, isEndless, chosen.pace),
    start: (chosen) => new Cursor(game, { ...freshRun(mode, chosen), level: text }),
    race: (chosen) => ownGhost(chosen) && mode.address(chosen) + WITH_GHOST,
    ranking: {
      best: () => best() ?? NO_RESULT,
      enter(run, result) {
        const [stored, before] = [draft(id).read(), best()];
        const isBest = !before || rank(game, result, before) < 0;
        if (stored && isBest && (isEndless || result.par !== undefined))
          draft(id).write({ ...stored, best: { run, ...result } });
      },
    },
  };
  return mode;
}
