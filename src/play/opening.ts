// Where a visit begins: at the end screen that the player left, or else in the saved run, or else in a new one.
import { BadInput } from '../core/bad-input';
import type { Cursor } from '../core/cursor';
import { NO_GAMES } from '../core/game';
import { bestRunOfDay } from '../data/dailies';
import { newId } from '../data/order';
import type { Save } from '../data/saves';
import type { Pacing } from '../platform/slices';
import { type Engine, playThrough } from './engine';
import { isBetweenRounds, resume, savedRunFor } from './saved-runs';
import type { Session } from './session';
import type { Ending, Snapshot } from './snapshot';

/** How the player has come to an address. */
export interface Arrival {
  /** Whether to begin a new run, as New game does, and not to go on with the saved one. */
  readonly afresh?: boolean;
  readonly snapshot?: Snapshot;
}

interface Opening {
  /** The run that is shown, unless that is a new one. */
  readonly cursor?: Cursor;
  /** What gives the run its id, its ghosts and its match. */
  readonly from?: Save | Ending;
  readonly ending?: Ending;
  /** The id of the saved run that the player has passed over. */
  readonly leftId?: string;
}

/** The end of a day's best run, if the address asks for that and the run is still kept. */
function dayEnding({ daily, start }: Session): Ending | undefined {
  const run = daily?.showsResult && bestRunOfDay(start.game, daily.day);
  if (!run) return undefined;
  return { run, id: newId(), ghosts: [], isStored: true, isNewBest: false, tally: NO_GAMES };
}

/** A cursor where each new run of the session begins. */
export async function startOf(
  engine: Engine,
  { start }: Session,
  pacing?: Pacing,
): Promise<Cursor> {
  const cursor = await playThrough(engine, start, pacing);
  if (cursor.game.outcome(cursor.state))
    throw new BadInput('This run has ended, and cannot be played on.');
  return cursor;
}

export async function openingOf(
  engine: Engine,
  session: Session,
  { afresh, snapshot }: Arrival,
  pacing?: Pacing,
): Promise<Opening> {
  const ending = dayEnding(session) ?? snapshot?.ending;
  if (ending)
    return { cursor: await playThrough(engine, ending.run, pacing), from: ending, ending };
  const save = savedRunFor(session);
  if (!save || afresh) return { leftId: save?.id };
  if (isBetweenRounds(save)) return { from: save };
  const cursor = await resume(engine, save, pacing);
  return cursor ? { cursor, from: save } : {};
}
