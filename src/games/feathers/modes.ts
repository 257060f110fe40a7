// The ways to play Feathers that differ from other games': a short course, and a sketched new course.
import { withDefaults } from '../../core/options';
import { newRun } from '../../core/run';
import { readAddress, readGameQuery, runPageOf } from '../../play/address';
import { cursorOn, type Engine, rulesOf } from '../../play/engine';
import { keeperFor } from '../../play/keeper';
import type { Mode } from '../../play/modes';
import { type Arrival, modeAt } from '../../play/opening';
import { raceMode } from '../../play/race';
import { byRecords, ofFinishes } from '../../play/rankings';
import { runIn } from '../../play/run-links';
import type { Pacing } from '../../platform/slices';
import { shortCourseAt } from './addresses';
import { info } from './info';
import { sketchedSeedAt } from './pencil/sketches';

/** A short course leaves nothing to chance, so all its runs have this seed. */
const NO_SEED = 0;

const byFinishes = ofFinishes(byRecords);

function shortCourseMode(engine: Engine, version: number, level: string): Mode {
  const game = rulesOf(engine, version);
  const run = newRun(game, withDefaults(game.options, { level }), NO_SEED);
  return {
    kind: 'own',
    address: shortCourseAt(Number(level)),
    ghosts: [],
    choices: null,
    start: () => cursorOn(engine, run),
    keeper: keeperFor({
      kind: 'own',
      game: game.id,
      slot: `level-${level}`,
      fits: (save) => save.run.version === version,
      wayBack: {},
      ranking: byFinishes,
    }),
  };
}

/** A run is saved from its first move. Until then, a sketch is all that holds on to a random course. */
function keepingSketchedCourse(engine: Engine, mode: Mode): Mode {
  return {
    ...mode,
    start() {
      const cursor = mode.start();
      const seed = sketchedSeedAt(mode.address);
      return seed === undefined ? cursor : cursorOn(engine, { ...cursor.run, seed });
    },
  };
}

export async function feathersModeAt(
  engine: Engine,
  address: string,
  arrival: Arrival,
  pacing?: Pacing,
): Promise<Mode> {
  const page = runPageOf(address);
  if (page === 'race' && runIn(address).options.level) return raceMode(engine, address, byFinishes);
  if (!page) {
    const { version, options, autopilot } = readGameQuery(info.id, readAddress(address).query);
    if (options?.level && !autopilot) return shortCourseMode(engine, version, options.level);
  }
  // The kind of course is chosen in the list, so the game's screen has no options.
  const mode = { ...(await modeAt(engine, address, arrival, pacing)), choices: null };
  return mode.kind === 'own' ? keepingSketchedCourse(engine, mode) : mode;
}
