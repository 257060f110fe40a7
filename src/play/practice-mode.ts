// A run taken up again from a point of its replay. The address holds the run up to that point.
import { BadInput } from '../core/bad-input';
import type { Cursor } from '../core/cursor';
import { decodeRun, encodeRun, findCode } from '../core/links/links';
import { NO_MOVES, record, type Run, stepsOf } from '../core/run';
import { savedRun } from '../data/saves';
import { VERSIONS } from '../games/list';
import type { Pacing } from '../platform/slices';
import { practiceAddress } from './address';
import type { Mode } from './modes';
import { playThrough } from './opening';

/** From the very end, practice begins this much earlier. A turn with no clock counts half a second. */
const RUN_UP_MS = 1500;

/** The address at which the cursor's run can be played on from its place. */
export function practiceFrom({ game, run, step, state, previous }: Cursor): string {
  const runUp = game.outcome(state) ? Math.ceil(RUN_UP_MS / (game.delay(previous) ?? 500)) : 0;
  let start: Run = { ...run, ...NO_MOVES, help: 'practice' };
  for (const moves of stepsOf(game, run)) {
    if (start.steps >= step - runUp) break;
    start = record(game, start, moves);
  }
  return practiceAddress(encodeRun(game, start));
}

export async function practiceMode(address: string, pacing?: Pacing): Promise<Mode> {
  const origin = findCode(address);
  const { run } = decodeRun(VERSIONS, origin);
  const cursor = await playThrough({ ...run, help: 'practice' }, pacing);
  const { game } = cursor;
  if (game.outcome(cursor.state))
    throw new BadInput('This run has ended, and cannot be played on.');
  return {
    game,
    origin,
    seed: run.seed,
    offersOptions: false,
    slot: savedRun(game.id, 'practice'),
    address: () => practiceAddress(origin),
    start() {
      cursor.seek(run.steps);
      cursor.truncate();
      return cursor;
    },
  };
}
