// Which run an address opens.
import { BadInput } from '../core/bad-input';
import { Cursor } from '../core/cursor';
import { versionFor } from '../core/game';
import { sameOptions } from '../core/options';
import type { Run } from '../core/run';
import { lastOptions } from '../data/choices';
import type { Save } from '../data/saves';
import { listingOf } from '../games/list';
import { inSlices, type Pacing } from '../platform/slices';
import { freshRun, type Mode } from './modes';

/** A cursor at the last step of the run. A long one takes a while. */
export async function playThrough(run: Run, pacing?: Pacing): Promise<Cursor> {
  const game = versionFor(await listingOf(run.game)!.rules(), run)!;
  return inSlices(Cursor.through(game, run), pacing);
}

export const freshCursor = (mode: Mode, options = mode.options ?? lastOptions(mode.game)): Cursor =>
  mode.start?.(options) ?? new Cursor(mode.game, freshRun(mode, options));

/** The mode's saved run, if that is what its address asks for. */
export function fittingSave({ game, slot, seed, options, origin }: Mode): Save | undefined {
  const save = slot?.read();
  if (!save || save.origin !== origin || (seed ?? save.run.seed) !== save.run.seed)
    return undefined;
  return !options || sameOptions(game.options, options, save.run.options) ? save : undefined;
}

/** Undefined if the save proves damaged: its moves lead to the game's end, or past it. */
export async function takeUp(mode: Mode, save: Save, pacing?: Pacing): Promise<Cursor | undefined> {
  try {
    const cursor = await playThrough(save.run, pacing);
    if (!cursor.game.outcome(cursor.state)) return cursor;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
  }
  mode.slot?.setAside();
  return undefined;
}
