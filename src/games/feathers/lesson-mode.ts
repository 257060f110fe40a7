// A lesson is practice from just before a mistake. Its address holds the run up to and with that move.
import type { Move } from '../../core/game';
import { findCode } from '../../core/links/links';
import type { Run } from '../../core/run';
import { noteRouteSeen } from '../../data/courses';
import type { Pacing } from '../../platform/slices';
import { runPageOf } from '../../play/address';
import { type Engine, playThrough } from '../../play/engine';
import type { Mode } from '../../play/modes';
import { practiceAfter, practiceMode } from '../../play/practice';
import { runIn } from '../../play/run-links';
import type { FeathersState } from './rules/game';

const LESSON = '?lesson';

/** The address of the lesson on one turn of a run, counted from 1. */
export const lessonOn = (run: Run, turn: number): string => practiceAfter(run, turn) + LESSON;

export const isLesson = (address: string): boolean =>
  runPageOf(address) === 'practice' && address.includes(LESSON) && runIn(address).steps > 0;

/** Opening a lesson shows the best route, and so marks the course as seen. */
export async function openLesson(
  engine: Engine,
  address: string,
  pacing?: Pacing,
): Promise<{ mode: Mode; position: FeathersState; mistake: Move }> {
  const run = runIn(address);
  const cursor = await playThrough(engine, { ...run, help: 'practice' }, pacing);
  cursor.seek(run.steps - 1);
  const [position, mistake] = [cursor.state as FeathersState, cursor.upcoming![0] ?? 0];
  noteRouteSeen(run);
  return { mode: practiceMode(cursor, findCode(address) + LESSON), position, mistake };
}
