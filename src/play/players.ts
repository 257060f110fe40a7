// Whoever makes the moves of a seat: a person, the computer, or a recording.
import type { Bot } from '../core/bot';
import type { Cursor } from '../core/cursor';
import type { Move, Seat } from '../core/game';
import type { Setup } from '../core/run';
import { infoOf } from '../games/catalog';
import type { Engine } from './engine';

export interface Player<View = unknown> {
  /** The move for the step that is being taken. `isHeld` says that the game holds back the planned one. */
  takeMove(view: View, isHeld?: boolean): Move | null;
  /** The move that is known to come next. */
  readonly planned?: Move;
  /** Whether the player has run out of moves. */
  readonly isDone?: boolean;
}

/** A move that is held back waits this many steps for its moment, and then lapses. */
const MAX_STEPS_HELD = 2;

export class Human implements Player {
  /** Moves that wait, one for each step. */
  queue: Move[] = [];
  movesMade = 0;
  private stepsHeld = 0;

  get planned(): Move | undefined {
    return this.queue[0];
  }

  takeMove(_: unknown, isHeld = false): Move | null {
    if (isHeld && this.stepsHeld++ < MAX_STEPS_HELD) return null;
    const move = this.queue.shift();
    this.stepsHeld = 0;
    if (move === undefined || isHeld) return null;
    this.movesMade++;
    return move;
  }

  clearQueue(): void {
    this.queue = [];
    this.stepsHeld = 0;
  }
}

export function computer<View>(bot: Bot<View>, seat: Seat): Player<View> {
  // A bot's seed is its own, so that it learns nothing of the game's.
  let memory = bot.start(randomSeed());
  return {
    takeMove(view) {
      const [move, nextMemory] = bot.decide(view, seat, memory);
      memory = nextMemory;
      return move;
    },
  };
}

/** Makes the moves that the cursor's run has for this seat. */
export function recording(cursor: Cursor, seat: Seat): Player {
  return {
    takeMove: () => cursor.upcoming?.[seat] ?? null,
    get planned() {
      return cursor.upcoming?.[seat] ?? undefined;
    },
    get isDone() {
      return cursor.upcoming === undefined;
    },
  };
}

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!;

export const seatsOf = (setup: Setup): Seat[] =>
  infoOf(setup).seats(setup.options) === 1 ? [0] : [0, 1];

/** The computer takes the opponent's seat, and every seat of a game that is only watched. */
export function playersFor(engine: Engine, setup: Setup, isWatched: boolean): Player[] {
  const hasOpponent = Boolean(infoOf(setup).opponent?.(setup.options));
  return seatsOf(setup).map((seat) =>
    isWatched || (seat === 1 && hasOpponent)
      ? computer(engine.bot(setup.options, seat), seat)
      : new Human(),
  );
}
