// A run taken up again from a point of its replay. The address holds the run up to that point.
import { BadInput } from '../core/bad-input';
import type { Cursor } from '../core/cursor';
import type { Move } from '../core/game';
import { decodeRun, encodeRun, findCode } from '../core/links/links';
import { leadsTo, NO_MOVES, record, type Run, stepsOf } from '../core/run';
import { markRouteSeen } from '../data/courses';
import { savedRun } from '../data/saves';
import { infoOf, VERSIONS } from '../games/list';
import type { Pacing } from '../platform/slices';
import { runAddress } from './address';
import type { Mode } from './modes';
import { playThrough } from './opening';

/** From the very end, practice begins this much earlier. A turn with no clock counts half a second. */
const RUN_UP_MS = 1500;

/** After the code: the run's last move was a mistake, and practice begins just before it. */
const LESSON = '?lesson';

function addressAfter(run: Run, steps: number): string {
  const game = infoOf(run);
  let start: Run = { ...run, ...NO_MOVES, help: 'practice' };
  for (const moves of stepsOf(game, run)) {
    if (start.steps >= steps) break;
    start = record(game, start, moves);
  }
  return runAddress('practice', encodeRun(game, start));
}

/** The address at which the cursor's run can be played on from its place. */
export function practiceFrom({ game, run, step, state, previous }: Cursor): string {
  const runUp = game.outcome(state) ? Math.ceil(RUN_UP_MS / (game.delay(previous) ?? 500)) : 0;
  return addressAfter(run, step - runUp);
}

/** The address that shows what was better than the run's move in that step, counted from 1. */
export const lessonOn = (run: Run, step: number): string => addressAfter(run, step) + LESSON;

/** A position, and the move that was made there. */
export interface Mistake {
  readonly state: unknown;
  readonly move: Move;
}

export async function practiceMode(
  address: string,
  pacing?: Pacing,
): Promise<Mode & { mistake?: Mistake }> {
  const code = findCode(address);
  const { run } = decodeRun(VERSIONS, code);
  const cursor = await playThrough({ ...run, help: 'practice' }, pacing);
  const { game } = cursor;
  const isLesson = !!game.isPuzzle && run.steps > 0 && address.includes(LESSON);
  const [origin, first] = isLesson ? [code + LESSON, run.steps - 1] : [code, run.steps];
  cursor.seek(first);
  if (game.outcome(cursor.state))
    throw new BadInput('This run has ended, and cannot be played on.');
  if (isLesson) markRouteSeen(run);
  return {
    game,
    origin,
    seed: run.seed,
    choosable: {},
    skipsPause: isLesson,
    mistake: isLesson ? { state: cursor.state, move: cursor.upcoming![0] ?? 0 } : undefined,
    slot: savedRun(game.id, 'practice'),
    address: () => runAddress('practice', origin),
    start() {
      // An undo may have taken back some of the way there.
      if (!leadsTo(run, cursor.run)) {
        cursor.seek(0);
        for (const moves of stepsOf(game, run)) cursor.advance(moves);
      }
      cursor.seek(first);
      cursor.truncate();
      return cursor;
    },
  };
}
