// A board as tables of numbers, which a search reads much faster than glyphs.
import { type Cell, DIRECTIONS } from '../../snakes/rules/grid';
import { ALL_OPEN, beyond, isWall } from '../../snakes/rules/board';
import { type Board, EXIT, GATE, PLATE, PORTALS, WALL } from '../../snakes/rules/glyphs';

export const NONE = -1;

export interface Track {
  /** At `cell * 4 + way`, where that step ends if the exit and the gates are open. NONE at a wall. */
  readonly after: Int16Array;
  /** At `cell * 4 + way`, where a step that arrives going that way began, or NONE. */
  readonly before: Int16Array;
  readonly isGate: Uint8Array;
  readonly plates: readonly Cell[];
  /** NONE where the last meal finishes the level. */
  readonly exit: Cell;
}

const NO_STEP_FROM = WALL + EXIT + PORTALS;
const CELLS_PER_PAUSE = 256;

/** It yields 0 now and then, so that a large board can be prepared in slices. */
export function* trackOf(board: Board): Generator<number, Track> {
  const { cells } = board;
  const after = new Int16Array(cells.length * 4).fill(NONE);
  const before = after.slice();
  const isGate = new Uint8Array(cells.length);
  const plates: Cell[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if ((cell + 1) % CELLS_PER_PAUSE === 0) yield 0;
    if (NO_STEP_FROM.includes(cells[cell]!)) continue;
    if (cells[cell] === GATE) isGate[cell] = 1;
    if (cells[cell] === PLATE) plates.push(cell);
    for (const way of DIRECTIONS) {
      const target = beyond(board, cell, way);
      if (isWall(board, target, way, ALL_OPEN)) continue;
      after[cell * 4 + way] = target;
      before[target * 4 + way] = cell;
    }
  }
  return { after, before, isGate, plates, exit: cells.indexOf(EXIT) };
}
