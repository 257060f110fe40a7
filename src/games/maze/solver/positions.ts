// The positions that a search has reached, as rows of numbers. A row holds only its head and the row
// before it: the body is the heads of the last few rows on that path.
import { NONE } from './track';

/** A position is the index at which its row begins. */
export type Position = number;

export const PARENT = 0;
/** The head's cell times 4, plus its heading. */
export const POSE = 1;
export const LENGTH = 2;
export const STEPS = 3;
/** The latest position on the path, this one included, at which food was eaten. */
export const MEAL = 4;
/** The next position in the same list: one of those that wait, and later one of those that are closed. */
export const NEXT = 5;
export const HASH = 6;
const ROW = 7;

export interface Positions {
  rows: Int32Array;
  end: Position;
  /** For the last bits of a hash, the list of the positions that have been searched from. */
  closed: Int32Array;
}

const FIRST_ROOM = 4096;
const NUMBERS_PER_PAUSE = 1 << 16;
const LISTS_PER_PAUSE = 1 << 11;

/** There is room at first for the longest snake that a board can hold. */
export const noPositions = (): Positions => ({
  rows: new Int32Array(FIRST_ROOM * ROW),
  end: 0,
  closed: new Int32Array(FIRST_ROOM).fill(NONE),
});

export function add(
  positions: Positions,
  parent: Position,
  pose: number,
  length: number,
  steps: number,
  hasEaten: boolean,
): Position {
  const { rows, end } = positions;
  rows[end + PARENT] = parent;
  rows[end + POSE] = pose;
  rows[end + LENGTH] = length;
  rows[end + STEPS] = steps;
  if (hasEaten) rows[end + MEAL] = end;
  else rows[end + MEAL] = parent === NONE ? NONE : rows[parent + MEAL]!;
  positions.end += ROW;
  return end;
}

export function close({ rows, closed }: Positions, position: Position): void {
  const list = rows[position + HASH]! & (closed.length - 1);
  rows[position + NEXT] = closed[list]!;
  closed[list] = position;
}

/** Whether the steps from one more position might not fit. */
export const isFull = ({ rows, end }: Positions): boolean => end + 3 * ROW > rows.length;

/** Doubles the room. A large table takes a while, so it yields `progress` on the way. */
export function* enlarge(positions: Positions, progress: number): Generator<number, void> {
  const { rows, closed } = positions;
  positions.rows = new Int32Array(rows.length * 2);
  positions.closed = new Int32Array(closed.length * 2);
  for (let at = 0; at < rows.length; at += NUMBERS_PER_PAUSE) {
    positions.rows.set(rows.subarray(at, at + NUMBERS_PER_PAUSE), at);
    positions.closed.fill(NONE, at, at + NUMBERS_PER_PAUSE);
    yield progress;
  }
  for (let list = 0; list < closed.length; list++) {
    for (let one = closed[list]!; one !== NONE; one = rows[one + NEXT]!) close(positions, one);
    if (list % LISTS_PER_PAUSE === 0) yield progress;
  }
}
