// The ways to play a game. Each address names one, and all that differs between them is decided here.
import { BadInput } from '../core/bad-input';
import type { Cursor } from '../core/cursor';
import { isMatch } from '../core/game';
import { type Options, type OptionTable, sameOptions, withDefaults } from '../core/options';
import { newRun, runOn, sameSetup, type Setup } from '../core/run';
import { dailySetup } from '../data/dailies';
import { dayOfSetup } from '../data/daily-setups';
import type { Day } from '../data/day';
import { type Save, slotOn } from '../data/saves';
import { infoOf, titleOf } from '../games/catalog';
import { addressOf, type GameQuery } from './address';
import { cursorOn, type Engine, gameIdOf, rulesOf } from './engine';
import { type Keeper, keeperFor, watchKeeper } from './keeper';
import { randomSeed } from './players';
import { byDay, byRecords } from './rankings';

/** The options that the player may change before the first move. */
interface Choices {
  readonly table: OptionTable;
  modeWith(options: Options): Mode;
}

interface AnyMode {
  readonly address: string;
  readonly keeper: Keeper;
  /** The codes of the runs that a new run races. */
  readonly ghosts: readonly string[];
  readonly choices: Choices | null;
  /** Where a new run begins. */
  start(): Cursor;
}

export type Mode = AnyMode &
  (
    | { readonly kind: 'own' | 'practice' }
    | { readonly kind: 'daily'; readonly day: Day }
    | { readonly kind: 'challenge'; readonly scoreToBeat: number | undefined }
    | { readonly kind: 'watch'; readonly playMyself: string }
  );

/** The day on which this device plays this course as its daily, if there is one. */
export function dailyDayOf(setup: Setup): Day | undefined {
  const day = dayOfSetup(setup);
  return day && sameSetup(dailySetup(setup.game, day)!, setup) ? day : undefined;
}

/** A match that waits between two rounds goes on with any options. */
const hasOptions = ({ run, tally }: Save, options: Options): boolean =>
  tally && run.steps === 0
    ? isMatch(infoOf(run), options)
    : sameOptions(infoOf(run).options, options, run.options);

const choicesOf = (engine: Engine, query: GameQuery): Choices => ({
  table: rulesOf(engine, query.version).options,
  modeWith: (options) => modeFor(engine, { ...query, options }),
});

/** The player's own game: a new seed each time, and the only way to set a record by chance. */
function ownMode(engine: Engine, query: GameQuery, options: Options): Mode {
  const game = rulesOf(engine, query.version);
  return {
    kind: 'own',
    address: addressOf(game.id, query),
    ghosts: [],
    choices: choicesOf(engine, query),
    start: () => cursorOn(engine, newRun(game, options, randomSeed())),
    keeper: keeperFor({
      kind: 'own',
      game: game.id,
      slot: isMatch(game, options) ? 'match' : 'own',
      fits: (save) => hasOptions(save, options),
      wayBack: {},
      ranking: byRecords,
    }),
  };
}

function challengeMode(engine: Engine, query: GameQuery, setup: Setup): Mode {
  const { game, seed, version, options } = setup;
  return {
    kind: 'challenge',
    scoreToBeat: query.target,
    address: addressOf(game, query),
    ghosts: [],
    // A score to beat belongs to the options that it was made with.
    choices: query.target === undefined ? choicesOf(engine, query) : null,
    start: () => cursorOn(engine, runOn(setup)),
    keeper: keeperFor({
      kind: 'challenge',
      game,
      slot: 'challenge',
      fits: (save) =>
        save.run.seed === seed && save.run.version === version && hasOptions(save, options),
      wayBack: { beat: query.target },
      ranking: null,
    }),
  };
}

export function dailyMode(engine: Engine, day: Day): Mode {
  const game = gameIdOf(engine);
  const setup = dailySetup(game, day);
  if (!setup) throw new BadInput(`${titleOf(game)} has no daily game on ${day}.`);
  return {
    kind: 'daily',
    day,
    address: addressOf(game, { daily: day }),
    ghosts: [],
    choices: null,
    start: () => cursorOn(engine, runOn(setup)),
    keeper: keeperFor({
      kind: 'daily',
      game,
      slot: slotOn('daily', setup),
      fits: ({ run }) => sameSetup(run, setup),
      wayBack: {},
      ranking: byDay,
    }),
  };
}

function watchMode(engine: Engine, query: GameQuery, options: Options): Mode {
  const game = rulesOf(engine, query.version);
  const { seed, version } = query;
  const daily = seed === undefined ? undefined : dailyDayOf(newRun(game, options, seed));
  return {
    kind: 'watch',
    playMyself: addressOf(game.id, { seed, version, options, daily }),
    address: addressOf(game.id, query),
    ghosts: [],
    choices: null,
    start: () =>
      cursorOn(engine, { ...newRun(game, options, seed ?? randomSeed()), help: 'computer' }),
    keeper: watchKeeper,
  };
}

/** The mode that a game's address asks for. An address that names no options gets `usualOptions`. */
export function modeFor(engine: Engine, query: GameQuery, usualOptions?: Options): Mode {
  if (query.daily) return dailyMode(engine, query.daily);
  const game = rulesOf(engine, query.version);
  const options = withDefaults(game.options, query.options ?? usualOptions);
  if (query.autopilot) return watchMode(engine, query, options);
  if (query.seed === undefined) return ownMode(engine, query, options);
  return challengeMode(engine, query, newRun(game, options, query.seed));
}
