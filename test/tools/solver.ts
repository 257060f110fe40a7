// Proves a level's par by A* (Hart, Nilsson and Raphael, 1968) over the game's own steps.
import { DIRECTIONS, opposite } from '../../src/core/direction';
import { towardsFood } from '../../src/games/maze/bots/autopilot';
import { ALL_OPEN, beyond, isWall } from '../../src/games/snakes/rules/board';
import { EXIT } from '../../src/games/snakes/rules/glyphs';
import { type Maze, maze as rules, moved } from '../../src/games/maze/rules/game';

export const startOf = (text: string) => rules.start({ pace: 'turns' }, 0, text).maze;

/** The steps from every cell to the goal, with no body in the way. */
function distancesTo({ level }: Maze, goal: number) {
  const distances = level.cells.map((_, cell) => (cell === goal ? 0 : Infinity));
  const cells = [goal];
  for (const cell of cells) {
    for (const way of DIRECTIONS) {
      const from = beyond(level, cell, opposite(way));
      const canStand = DIRECTIONS.some(
        (any) => !isWall(level, from, any, { exit: false, gates: true }),
      );
      if (!canStand || isWall(level, cell, way, ALL_OPEN) || distances[from] < Infinity) continue;
      distances[from] = distances[cell] + 1;
      cells.push(from);
    }
  }
  return distances;
}

/** The shortest tour of the food that is left, and then the exit. No route is shorter. */
export function lowerBound(start: Maze) {
  const exit = start.level.cells.indexOf(EXIT);
  const toExit = exit < 0 ? undefined : distancesTo(start, exit);
  const toFood = new Map(start.foods.map((food) => [food, distancesTo(start, food.cell)]));
  const known = new Map<string, number>();
  function tour(cell: number, foods: Maze['foods']): number {
    if (foods.length === 0) return toExit?.[cell] ?? 0;
    const key = `${cell} ${foods.map((food) => food.cell)}`;
    if (!known.has(key)) {
      const rest = (food) => foods.filter((other) => other !== food);
      const tours = foods.map((food) => toFood.get(food)![cell] + tour(food.cell, rest(food)));
      known.set(key, Math.min(...tours));
    }
    return known.get(key)!;
  }
  return ({ snakes, foods }: Maze) => tour(snakes[0].links[0], foods);
}

/** Of the routes with the fewest steps, one with the fewest turns. Undefined if there is none. */
export function solve(start: Maze, maxPositions = Infinity): string | undefined {
  const bound = lowerBound(start);
  /** By the least steps that a position can finish in, and then by its turns so far. */
  const waiting: [Maze, string][][][] = [];
  function add(maze: Maze, route: string, turns: number) {
    const least = maze.steps + bound(maze);
    if (least < Infinity) ((waiting[least] ??= [])[turns] ??= []).push([maze, route]);
  }
  add(start, '', 0);
  const seen = new Set<string>();
  for (const byTurns of waiting) {
    for (const [turns, positions = []] of byTurns?.entries() ?? []) {
      for (const [maze, route] of positions) {
        if (maze.outcome) return route;
        const { links, owed, heading } = maze.snakes[0];
        const key = String.fromCharCode(
          owed,
          links.length,
          ...links,
          ...maze.foods.map(({ cell }) => cell),
        );
        if (seen.has(key)) continue;
        if (seen.add(key).size > maxPositions) return undefined;
        for (const way of DIRECTIONS.filter((one) => one !== opposite(heading))) {
          const next = moved(maze, way);
          if (next.hits.length === 0)
            add(next, route + 'ABCD'[way], turns + Number(way !== heading));
        }
      }
    }
  }
}

/** The steps of someone who always goes to the nearest food first. Infinity if they get stuck. */
export function nearestFirst(start: Maze) {
  let maze = start;
  while (!maze.outcome && maze.steps < 1000) {
    const way = towardsFood(maze, false);
    if (way === undefined) break;
    maze = moved(maze, way);
  }
  return maze.outcome ? maze.steps : Infinity;
}
