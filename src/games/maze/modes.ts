// The ways to play a level: a built-in one, or one of the player's own.

import { type Options, type OptionTable, sameOptions, withDefaults } from '../../core/options';
import { newRun, sameSetup } from '../../core/run';
import {
  addressOf,
  type GameQuery,
  readAddress,
  readGameQuery,
  runPageOf,
} from '../../play/address';
import { cursorOn, type Engine, rulesOf } from '../../play/engine';
import { keeperFor } from '../../play/keeper';
import { dailyDayOf, dailyMode, type Mode, modeFor } from '../../play/modes';
import { randomSeed } from '../../play/players';
import { raceMode } from '../../play/race';
import { byCourse } from '../../play/rankings';
import { raceOwn, runIn } from '../../play/run-links';
import { SIZE_AND_PACE } from '../snakes/rules/arena';
import { draftAt, slotOfDraft } from './addresses';
import { draftWith, storedDraft } from './drafts';
import { info, isEndlessLevel, kindOf } from './info';
import { byDraft, byFinishes, byGeneratedLevel } from './rankings';
import { isEndless, readLevel } from './rules/level';
import { boardTextOf, readBoard, writeBoard } from './rules/text';

/** A level with an exit leaves nothing to chance, so all its runs have this seed. */
const NO_SEED = 0;

const pacesOf = (endless: boolean): OptionTable => ({
  pace: endless ? SIZE_AND_PACE.pace : info.options.pace!,
});

function builtInMode(engine: Engine, query: GameQuery, options: Options): Mode {
  const { version, autopilot } = query;
  const endless = isEndlessLevel(Number(options.level));
  const choices = {
    table: pacesOf(endless),
    modeWith: (chosen: Options) => builtInMode(engine, query, chosen),
  };
  if (endless) {
    const mode = modeFor(engine, { ...query, options });
    return { ...mode, choices: mode.choices && choices };
  }
  if (autopilot) return modeFor(engine, { version, options, autopilot });

  // Nothing is left to chance, so a seed in the address makes no challenge.
  const game = rulesOf(engine, version);
  return {
    kind: 'own',
    address: addressOf(game.id, { version, options }),
    ghosts: [],
    choices,
    start: () => cursorOn(engine, newRun(game, options, NO_SEED)),
    keeper: keeperFor({
      kind: 'own',
      game: game.id,
      slot: 'own',
      fits: ({ run }) => sameOptions(game.options, options, run.options),
      wayBack: {},
      ranking: byFinishes,
    }),
  };
}

/** A level of one of the week's kinds. If the address has no seed it gets one, so the level stays. */
function generatedMode(engine: Engine, query: GameQuery, options: Options): Mode {
  const { version, autopilot, seed = randomSeed() } = query;
  if (autopilot) return modeFor(engine, { version, options, seed, autopilot });
  const run = newRun(rulesOf(engine, version), options, seed);
  const day = dailyDayOf(run);
  if (day) return dailyMode(engine, day);
  return {
    kind: 'own',
    address: addressOf(run.game, run),
    ghosts: [],
    choices: {
      table: pacesOf(false),
      modeWith: (chosen) => generatedMode(engine, { version, seed }, chosen),
    },
    start: () => cursorOn(engine, run),
    keeper: keeperFor({
      kind: 'own',
      game: run.game,
      slot: 'challenge',
      fits: (save) => sameSetup(save.run, run),
      wayBack: {},
      ranking: byGeneratedLevel,
    }),
  };
}

/** The option `level` names either a built-in level or a kind of generated one. */
const namedLevelMode = (engine: Engine, query: GameQuery, options: Options): Mode =>
  kindOf(options) ? generatedMode(engine, query, options) : builtInMode(engine, query, options);

function draftMode(engine: Engine, id: string, version: number, pace = ''): Mode {
  const game = rulesOf(engine, version);
  const board = readLevel(storedDraft(id).text);
  const level = writeBoard(board);
  const endless = isEndless(board);
  const options = withDefaults(game.options, { pace });
  return {
    kind: 'own',
    address: draftAt(id, endless, options.pace),
    ghosts: [],
    choices: {
      table: pacesOf(endless),
      modeWith: (chosen) => draftMode(engine, id, version, chosen.pace),
    },
    start: () =>
      cursorOn(engine, { ...newRun(game, options, endless ? randomSeed() : NO_SEED), level }),
    keeper: keeperFor({
      kind: 'own',
      game: game.id,
      slot: slotOfDraft(id),
      fits: ({ run }) =>
        run.options.pace === options.pace && boardTextOf(run.level ?? '') === boardTextOf(level),
      wayBack: {},
      ranking: byDraft(engine, id),
    }),
  };
}

/** A mode, and the id of the player's own level that it is played on, if it is on one. */
interface LevelMode {
  readonly mode: Mode;
  readonly draftId: string | undefined;
}

/** A race on a level with an exit counts like any other run there. */
function levelRace(engine: Engine, address: string): LevelMode {
  const { level, options } = runIn(address);
  if (level === undefined) {
    const ofBuiltIn = isEndlessLevel(Number(options.level)) ? null : byFinishes;
    const records = kindOf(options) ? byGeneratedLevel : ofBuiltIn;
    return { mode: raceMode(engine, address, records), draftId: undefined };
  }
  const draftId = draftWith(level);
  const ofDrawn = draftId ? byDraft(engine, draftId) : byCourse;
  const records = isEndless(readBoard(level)) ? null : ofDrawn;
  return { mode: raceMode(engine, address, records), draftId };
}

/** The text of the drawn level that an address plays or replays, if it is one. */
export function drawnLevelAt(address: string): string | undefined {
  if (runPageOf(address)) return runIn(address).level;
  const { query } = readAddress(address);
  const draftId = query.get('draft');
  return draftId && !query.has('daily') ? storedDraft(draftId).text : undefined;
}

/** The mode for the address of a level, of a draft or of a race. */
export function levelModeAt(engine: Engine, address: string): LevelMode {
  if (runPageOf(address) === 'race') return levelRace(engine, address);
  const { query } = readAddress(address);
  const asked = readGameQuery(info.id, query);
  if (asked.daily) return { mode: modeFor(engine, asked), draftId: undefined };

  const draftId = query.get('draft') || undefined;
  const mode = draftId
    ? draftMode(engine, draftId, asked.version, asked.options?.pace)
    : namedLevelMode(engine, asked, asked.options!);
  const best = query.get('ghost') === 'on' ? mode.keeper.best(mode.start().run)?.run : undefined;
  return best ? levelRace(engine, raceOwn(best)) : { mode, draftId };
}
