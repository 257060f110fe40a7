// The one rule for unfinished runs: an address opens the latest one that it fits.
import { BadInput } from '../core/bad-input';
import type { Cursor } from '../core/cursor';
import { isMatch } from '../core/game';
import { withoutFitted, sameOptions } from '../core/options';
import { keyOf, setAside } from '../data/collection';
import { courseOf, isSameCourse } from '../data/courses';
import { type Save, saves, waitingRuns } from '../data/saves';
import { factsOf, infoOf } from '../games/catalog';
import type { Pacing } from '../platform/slices';
import { addressOf, runAddress } from './address';
import { type Engine, playThrough } from './engine';
import type { Session } from './session';

export const isBetweenRounds = ({ run, tally }: Save): boolean => run.steps === 0 && Boolean(tally);

function fits(session: Session, save: Save): boolean {
  const { start, purpose, isFresh, fitsScreen, origin, daily, ghosts } = session;
  const { run } = save;
  if (purpose === 'watch' || save.origin !== origin || Boolean(save.isFresh) !== isFresh)
    return false;
  if (origin) return true;
  if (daily) return courseOf(run).day === daily.day;
  // A race is a single game, and no round of a match.
  if (save.tally && ghosts.length > 0) return false;
  // An address that names no seed goes on with a run under any version of the rules.
  const namesSeed = !isFresh && factsOf(start).usesSeed;
  const asked = namesSeed ? start : { ...start, seed: run.seed, version: run.version };
  if (isBetweenRounds(save)) return asked.seed === run.seed && isMatch(infoOf(run), asked.options);
  const table = infoOf(start).options;
  // A run keeps the board that it began on, whatever would fit the screen now.
  const options = fitsScreen
    ? { ...run.options, ...withoutFitted(table, asked.options) }
    : asked.options;
  return sameOptions(table, options, run.options) && isSameCourse({ ...asked, options }, run);
}

export const savedRunFor = (session: Session): Save | undefined =>
  waitingRuns(session.start.game).find((save) => fits(session, save));

/** The address that a saved run fits. On a drawn level that is the race which it began as, if any. */
export function addressOfSave({ run, isFresh, origin, target, ghosts }: Save): string | undefined {
  if (origin) return runAddress('practice', origin);
  if (run.level !== undefined) return ghosts?.[0] && runAddress('race', ghosts.at(-1)!);
  if (isFresh || !factsOf(run).usesSeed) return addressOf(run.game, { options: run.options });
  const { day } = courseOf(run);
  return addressOf(run.game, day && target === undefined ? { daily: day } : { ...run, target });
}

/** A cursor at the end of a saved run. A save whose moves lead to the game's end is set aside. */
export async function resume(
  engine: Engine,
  save: Save,
  pacing?: Pacing,
): Promise<Cursor | undefined> {
  try {
    const cursor = await playThrough(engine, save.run, pacing);
    if (!cursor.game.outcome(cursor.state)) return cursor;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
  }
  setAside(keyOf(saves, [save.run.game, save.id]));
  return undefined;
}
