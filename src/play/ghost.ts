import type { Cursor } from '../core/cursor';
import type { Run } from '../core/run';
import { isolated } from '../data/friends/names';
import { type Frame, type Moment, momentOf } from './frame';
import { MINE } from './run-links';
import { senderIn } from './sender';

/** A recorded run that goes beside a live one. It has no clock, so no pause can put it out of step. */
export class Ghost {
  readonly run: Run;
  readonly last: Moment;
  private readonly isTimed: boolean;

  /** The cursor is at the run's last step. The code is the one under which the ghost is stored. */
  constructor(
    private readonly cursor: Cursor,
    readonly code: string,
  ) {
    this.run = cursor.run;
    this.last = momentOf(cursor);
    cursor.seek(0);
    this.isTimed = cursor.game.delay(cursor.state) !== null;
  }

  get isMine(): boolean {
    return this.code.endsWith(MINE);
  }

  /** Whose run it is, if they have said. */
  get name(): string {
    return isolated(senderIn(this.code));
  }

  /** Where the ghost was after as much game time, or in a game with no clock after as many steps. */
  beside({ step, elapsedMs }: Frame): Moment {
    if (this.isTimed) this.cursor.seekTime(elapsedMs);
    else this.cursor.seek(step);
    return momentOf(this.cursor);
  }
}
