// Which mode and which run an address opens.
import { BadInput } from '../core/bad-input';
import type { Cursor } from '../core/cursor';
import { findCode } from '../core/links/links';
import type { Options } from '../core/options';
import { lastOptions } from '../data/choices';
import { type Save, waitingRuns } from '../data/saves';
import { latestInfo } from '../games/catalog';
import type { Pacing } from '../platform/slices';
import { readAddress, readGameQuery, runPageOf } from './address';
import { type Engine, gameIdOf, playThrough } from './engine';
import { type Mode, modeFor } from './modes';
import { practiceMode } from './practice';
import { raceMode } from './race';
import { runIn } from './run-links';
import type { Snapshot } from './snapshot';

/** How the player has come to an address. */
export interface Arrival {
  /** Whether to leave the saved run alone, and begin a new one. */
  readonly afresh?: boolean;
  readonly snapshot?: Snapshot;
}

/** The options for an address that names none: those of the run that it opens, or those last chosen. */
function usualOptions(game: string, { afresh, snapshot }: Arrival): Options {
  const [saved] = waitingRuns(game)
    .filter(({ kind }) => !afresh && (kind === 'own' || kind === 'match'))
    .sort((a, b) => (b.date ?? 0) - (a.date ?? 0));
  return (snapshot?.ending ?? saved)?.run.options ?? lastOptions(latestInfo(game));
}

export async function modeAt(
  engine: Engine,
  address: string,
  arrival: Arrival = {},
  pacing?: Pacing,
): Promise<Mode> {
  const page = runPageOf(address);
  if (page === 'race') return raceMode(engine, address);
  if (page === 'practice') {
    const cursor = await playThrough(engine, { ...runIn(address), help: 'practice' }, pacing);
    return practiceMode(cursor, findCode(address));
  }
  const game = gameIdOf(engine);
  const query = readGameQuery(game, readAddress(address).query);
  return modeFor(engine, query, usualOptions(game, arrival));
}

/** A cursor at the end of a saved run. A save whose moves lead to the game's end is set aside. */
export async function resumeSave(
  engine: Engine,
  mode: Mode,
  save: Save,
  pacing?: Pacing,
): Promise<Cursor | undefined> {
  if (save.run.steps === 0) {
    // A run that was undone to its start has still had its help.
    const cursor = mode.start();
    if (save.run.help) cursor.mark(save.run.help);
    return cursor;
  }
  try {
    const cursor = await playThrough(engine, save.run, pacing);
    if (!cursor.game.outcome(cursor.state)) return cursor;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
  }
  mode.keeper.setAside();
  return undefined;
}
