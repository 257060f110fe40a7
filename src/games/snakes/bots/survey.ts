import { beyond, type Doors, isWall } from '../rules/board';
import type { Board } from '../rules/glyphs';
import { headOf, type Snake } from '../rules/body';
import { type Cell, DIRECTIONS } from '../rules/grid';

/** How far the nearest goal is and how many cells are in reach, with the body as a wall. */
export interface Survey {
  readonly distance: number;
  readonly room: number;
}

export function survey(board: Board, snake: Snake, goals: readonly Cell[], doors: Doors): Survey {
  const body = new Set(snake.links);
  const distances = new Map([[headOf(snake), 0]]);
  for (const [from, distance] of distances) {
    for (const way of DIRECTIONS) {
      const cell = beyond(board, from, way);
      if (!distances.has(cell) && !body.has(cell) && !isWall(board, cell, way, doors))
        distances.set(cell, distance + 1);
    }
  }
  const toGoals = goals.map((cell) => distances.get(cell) ?? Infinity);
  return { distance: Math.min(board.cells.length, ...toGoals), room: distances.size };
}
