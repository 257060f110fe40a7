// A lesson is practice from just before a turn that cost something. Its address holds the run.
import type { Move } from '../../../core/game';
import { BadInput } from '../../../core/bad-input';
import { findCode } from '../../../core/links/links';
import type { Run } from '../../../core/run';
import { noteRouteSeen } from '../../../data/courses';
import type { Pacing } from '../../../platform/slices';
import { runPageOf } from '../../../play/address';
import { type Engine, playThrough } from '../../../play/engine';
import type { Mode } from '../../../play/modes';
import { practiceAfter, practiceMode } from '../../../play/practice';
import { runIn } from '../../../play/run-links';
import { hasSecretRoute } from '../../catalog';
import type { FeathersState } from '../rules/game';

/** With no turn named, the lesson is on the run's last. */
const LESSON = /\?lesson(?:=(\d+))?/;

/** The address of the lesson on one turn of a run, counted from 1. */
export const lessonOn = (run: Run, turn: number): string =>
  `${practiceAfter(run, run.steps)}?lesson=${turn}`;

export const isLesson = (address: string): boolean =>
  runPageOf(address) === 'practice' && LESSON.test(address) && runIn(address).steps > 0;

interface OpenLesson {
  readonly mode: Mode;
  readonly run: Run;
  /** How things stood before the turn. */
  readonly before: FeathersState;
  /** All flaps of the run. */
  readonly flaps: readonly Move[];
}

/** Opening a lesson shows the best route, and so marks the course as seen. */
export async function openLesson(
  engine: Engine,
  address: string,
  pacing?: Pacing,
): Promise<OpenLesson> {
  const run = runIn(address);
  const cursor = await playThrough(engine, { ...run, help: 'practice' }, pacing);
  const { flaps } = cursor.state as FeathersState;
  const [asked = '', turn = run.steps] = LESSON.exec(address)!;
  cursor.seek(Number(turn) - 1);
  const before = cursor.state as FeathersState;
  if (Number(turn) < 1 || before.flaps.length === flaps.length)
    throw new BadInput(`This run has no turn ${turn} to review.`);
  if (hasSecretRoute(run)) noteRouteSeen(run);
  return { mode: practiceMode(cursor, findCode(address) + asked), run, before, flaps };
}
