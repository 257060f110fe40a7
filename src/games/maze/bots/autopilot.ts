// It follows the best route where one is known or can be worked out. Elsewhere it heads for the nearest food.
import { atOnce } from '../../../core/at-once';
import type { Bot } from '../../../core/bot';
import { headOf } from '../../snakes/rules/body';
import { type Direction, DIRECTIONS } from '../../snakes/rules/grid';
import { beyond, EXIT, isWall } from '../rules/board';
import { doorsOf, LEVELS, type Maze, moved, openWays } from '../rules/game';
import { solve } from '../solver/solve';

/** How far the nearest goal is and how many cells are in reach, with the body as a wall. */
function survey(maze: Maze): { distance: number; room: number } {
  const {
    level,
    foods,
    snakes: [snake],
  } = maze;
  const doors = doorsOf(maze);
  const goals = foods.length > 0 ? foods.map(({ cell }) => cell) : [level.cells.indexOf(EXIT)];
  const body = new Set(snake.links);
  const distances = new Map([[headOf(snake), 0]]);
  for (const [from, distance] of distances) {
    for (const way of DIRECTIONS) {
      const cell = beyond(level, from, way);
      if (!distances.has(cell) && !body.has(cell) && !isWall(level, cell, way, doors))
        distances.set(cell, distance + 1);
    }
  }
  const toGoals = goals.map((cell) => distances.get(cell) ?? Infinity);
  return { distance: Math.min(level.cells.length, ...toGoals), room: distances.size };
}

/** With `isCareful`, room for the body comes before food. */
export function towardsFood(maze: Maze, isCareful: boolean): Direction | undefined {
  const choices = openWays(maze).map((way) => {
    const after = moved(maze, way);
    const { distance, room } = survey(after);
    const lack = isCareful ? Math.max(0, after.snakes[0].links.length - room) : 0;
    return { way, lack, distance: after.meals > maze.meals ? 0 : distance };
  });
  return choices.sort((a, b) => a.lack - b.lack || a.distance - b.distance)[0]?.way;
}

/** The run waits while it plans, so the budget is small. It is still ample for a level from a seed. */
const BUDGET = 200_000;

/** The steps of a best route from here, or none if none is known. */
function planFor(maze: Maze): readonly Direction[] {
  if (maze.level.waysOn) return [];
  const proven = LEVELS[maze.number - 1]?.route;
  if (proven) return [...proven.slice(maze.steps)].map((letter) => 'ABCD'.indexOf(letter));
  const verdict = atOnce(solve(maze, { budget: BUDGET }));
  return verdict.kind === 'solved' ? verdict.route : [];
}

/** It remembers the rest of its plan, or null before it has made one. */
export const mazeAutopilot: Bot<Maze, readonly Direction[] | null> = {
  start: () => null,
  decide(maze, _seat, plan) {
    const [way = towardsFood(maze, true) ?? null, ...rest] = plan ?? planFor(maze);
    return [maze.pace && way === maze.snakes[0].heading ? null : way, rest];
  },
};
