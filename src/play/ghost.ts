import type { Cursor } from '../core/cursor';
import { type Outcome, type Result, resultOf } from '../core/game';
import type { Run } from '../core/run';
import type { Frame } from './frame';

/** A run at one of its steps, as far as a rival or a message needs to know it. */
export interface Moment<View = unknown> {
  readonly view: View;
  readonly score: number;
  readonly outcome: Outcome | null;
  readonly step: number;
}

export const momentOf = ({ game, state, step }: Cursor): Moment => ({
  view: game.view(state),
  score: game.score(state),
  outcome: game.outcome(state),
  step,
});

/** A recorded run that goes beside a live one. It has no clock, so no pause can put it out of step. */
export class Ghost {
  readonly run: Run;
  readonly result: Result;
  readonly last: Moment;
  private readonly isTimed: boolean;

  /** The cursor is at the run's last step. */
  constructor(private readonly cursor: Cursor) {
    this.run = cursor.run;
    this.result = resultOf(cursor.game, cursor.state);
    this.last = momentOf(cursor);
    cursor.seek(0);
    this.isTimed = cursor.game.delay(cursor.state) !== null;
  }

  /** Where it was after as much game time, or with no clock after as many steps. */
  beside({ step, elapsedMs }: Frame): Moment {
    if (this.isTimed) this.cursor.seekTime(elapsedMs);
    else this.cursor.seek(step);
    return momentOf(this.cursor);
  }
}
