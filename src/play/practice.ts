// A run taken up again from a point of its replay. The address holds the run up to that point.
import { BadInput } from '../core/bad-input';
import type { Cursor } from '../core/cursor';
import { leadsTo, record, type Run, runOn, stepsOf } from '../core/run';
import { noteTry } from '../data/courses';
import { newRunId } from '../data/run-ids';
import { hasSecretRoute, infoOf } from '../games/catalog';
import { runAddress } from './address';
import { keeperFor } from './keeper';
import type { Mode } from './modes';
import { codeOf } from './run-links';

/** From the very end, practice begins this much earlier. A turn with no clock counts half a second. */
const RUN_UP_MS = 1500;

/** The address at which a run is practised after so many of its steps. */
export function practiceAfter(run: Run, steps: number): string {
  const game = infoOf(run);
  let start: Run = { ...runOn(run), help: 'practice' };
  for (const moves of stepsOf(game, run)) {
    if (start.steps >= steps) break;
    start = record(game, start, moves);
  }
  return runAddress('practice', codeOf(start));
}

/** The address at which the cursor's run can be played on from its place. */
export function practiceFrom({ game, run, step, state, previous }: Cursor): string {
  const runUp = game.outcome(state) ? Math.ceil(RUN_UP_MS / (game.delay(previous) ?? 500)) : 0;
  return practiceAfter(run, step - runUp);
}

/** Practice from the cursor's place. `origin` is all that follows `#/practice/` in its address. */
export function practiceMode(cursor: Cursor, origin: string): Mode {
  const { game } = cursor;
  if (game.outcome(cursor.state))
    throw new BadInput('This run has ended, and cannot be played on.');
  cursor.truncate();
  const { run } = cursor;
  // Before any move, the board already shows a puzzle from the middle of its course.
  if (hasSecretRoute(run)) noteTry(run, newRunId(), false);
  return {
    kind: 'practice',
    address: runAddress('practice', origin),
    ghosts: [],
    choices: null,
    // Each new run goes back along the same cursor, since playing a long run through takes a while.
    start() {
      // An undo may have taken back some of the way there.
      if (!leadsTo(run, cursor.run)) cursor.become(run);
      cursor.seek(run.steps);
      cursor.truncate();
      return cursor;
    },
    keeper: keeperFor({
      kind: 'practice',
      game: game.id,
      slot: 'practice',
      fits: (save) => save.origin === origin,
      wayBack: { origin },
      ranking: null,
    }),
  };
}
