// A race is a run with ghosts: recorded runs that go beside it.
import { BadInput } from '../core/bad-input';
import type { Cursor } from '../core/cursor';
import { hasBest, type Outcome, rank } from '../core/game';
import { type Run, type Setup, tapeOf } from '../core/run';
import { isSameCourse } from '../data/courses';
import { isolated } from '../data/friends/names';
import { memberWho } from '../data/friends/table';
import { infoOf } from '../games/catalog';
import type { Pacing } from '../platform/slices';
import { type Engine, playThrough } from './engine';
import { type Frame, type Moment, momentOf } from './frame';
import { linkIn, MINE } from './run-links';

/** A ghost has no clock of its own, so no pause can put it out of step. */
export class Ghost {
  readonly run: Run;
  readonly last: Moment;
  readonly isMine: boolean;
  /** Whose run it is, as the player knows them. It is empty if they have not said. */
  readonly name: string;
  /** The ids of whoever sent it, if it came in the link of a week. */
  readonly ids: readonly string[];
  /** The name that they chose, which is the only one that may leave the device. */
  readonly publicName: string;
  /** The time of their day's result, if that is this run. */
  readonly seconds: number | undefined;
  private readonly isTimed: boolean;

  /** The cursor is at the run's last step. The code is the one under which the ghost is stored. */
  constructor(
    private readonly cursor: Cursor,
    readonly code: string,
  ) {
    this.run = cursor.run;
    this.last = momentOf(cursor);
    this.isMine = code.endsWith(MINE);
    const { sender, ids, seconds } = linkIn(code);
    const member = memberWho({ ids });
    this.name = isolated(member?.name ?? sender);
    this.publicName = isolated(member?.friend!.name ?? sender);
    this.ids = ids;
    this.seconds = seconds;
    cursor.seek(0);
    // A puzzle is raced step for step, whatever the paces of the two runs.
    this.isTimed = this.last.par === undefined && cursor.game.delay(cursor.state) !== null;
  }

  /** Where the ghost was after as much game time, or else after as many steps. */
  beside({ step, elapsedMs }: Frame): Moment {
    if (this.isTimed) this.cursor.seekTime(elapsedMs);
    else this.cursor.seek(step);
    return momentOf(this.cursor);
  }
}

/** One run is one ghost, by whatever link it came. Two friends may have made the same moves. */
const isSameGhost = (a: Ghost, b: Ghost): boolean =>
  tapeOf(a.run) === tapeOf(b.run) && (a.name === b.name || !a.name || !b.name);

/**
 * The ghosts that were saved with a run, and then those that an address asks for. A saved one that
 * proves damaged is left out, since it must not cost the player their run.
 */
export async function loadGhosts(
  engine: Engine,
  setup: Setup,
  { saved, asked }: Record<'saved' | 'asked', readonly string[]>,
  pacing?: Pacing,
): Promise<Ghost[]> {
  let ghosts: Ghost[] = [];
  for (const code of new Set([...saved, ...asked])) {
    try {
      const { run } = linkIn(code);
      if (!isSameCourse(run, setup)) continue;
      const ghost = new Ghost(await playThrough(engine, run, pacing), code);
      ghosts = [...ghosts.filter((other) => !isSameGhost(other, ghost)), ghost];
    } catch (error) {
      if (asked.includes(code) || !(error instanceof BadInput)) throw error;
    }
  }
  return ghosts;
}

/** A win comes before a draw, and a draw before a loss. */
function orderOf(outcome: Outcome | null): number {
  if (outcome?.winner === 0) return 0;
  return outcome?.winner === 1 ? 2 : 1;
}

/**
 * Negative if the end `a` is better than the end `b` of a run on the same course. Against the computer
 * only the outcome counts, since a length that wins ends the game. Two friends have nothing to compare.
 */
export function compareEnds(setup: Setup, a: Moment, b: Moment): number | undefined {
  const game = infoOf(setup);
  if (hasBest(game, setup.options)) return rank(game, a.result, b.result);
  return game.opponent?.(setup.options) ? orderOf(a.outcome) - orderOf(b.outcome) : undefined;
}

/** The ghost with the best result, which is the one to beat. */
export const bestGhost = (ghosts: readonly Ghost[]): Ghost | undefined =>
  ghosts.toSorted((a, b) => compareEnds(a.run, a.last, b.last) ?? 0)[0];
