// The yardstick for the hard rival. It shares no code with the rivals.
import type { Bot } from '../../../src/core/bot';
import type { Arena } from '../../../src/games/snakes/rules/arena';
import { headOf } from '../../../src/games/snakes/rules/body';
import { otherSeat } from '../../../src/games/duel/rules';
import {
  areaOf,
  type Cell,
  DIRECTIONS,
  type Grid,
  maskOf,
  neighbour,
} from '../../../src/games/snakes/rules/grid';

const around = (grid: Grid, cell: Cell) => DIRECTIONS.map((way) => neighbour(grid, cell, way));

/** The steps from each cell to `goal`; the board's area where there is no path. */
function stepsTo(grid: Grid, goal: Cell, blocked: Uint8Array): number[] {
  const area = areaOf(grid);
  const steps = new Array<number>(area).fill(area);
  steps[goal] = 0;
  const queue = [goal];
  for (const cell of queue) {
    for (const way of DIRECTIONS) {
      const next = neighbour(grid, cell, way);
      if (blocked[next] || steps[next] !== area) continue;
      steps[next] = steps[cell]! + 1;
      queue.push(next);
    }
  }
  return steps;
}

/**
 * Takes the shortest path to the food, across the edges too, avoiding rocks, bodies and the cells
 * next to the other head. With no such path it takes any safe step; with none, the least deadly.
 */
export const baseline: Bot<Arena, null> = {
  start: () => null,
  decide({ grid, snakes, rocks, food }, seat) {
    const snake = snakes[seat]!;
    const bodies = snakes.flatMap(({ links }) => links);
    const contested = around(grid, headOf(snakes[otherSeat(seat)]!));
    const steps = stepsTo(grid, food!.cell, maskOf(grid, rocks, bodies, contested));
    const leaving = snakes.filter(({ owed, standing }) => owed === 0 && !standing);

    const danger = (cell: Cell): number => {
      if (cell === snake.links[1]) return 5;
      if (leaving.some(({ links }) => links.at(-1) === cell)) return 1;
      if (bodies.includes(cell)) return 4;
      if (rocks.includes(cell)) return 3;
      return contested.includes(cell) ? 2 : 0;
    };
    const cells = around(grid, headOf(snake));
    const [way] = DIRECTIONS.toSorted(
      (a, b) =>
        danger(cells[a]!) - danger(cells[b]!) ||
        steps[cells[a]!]! - steps[cells[b]!]! ||
        Number(b === snake.heading) - Number(a === snake.heading),
    );
    return [way === snake.heading && !snake.standing ? null : way!, null];
  },
};
