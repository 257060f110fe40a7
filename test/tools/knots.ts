// Proves things of a small level of Maze by visiting every position that the rules allow.
import { GATE } from '../../src/games/snakes/rules/glyphs';
import { type Maze, moved, openWays } from '../../src/games/maze/rules/game';
import { startOf } from './solver';

export const linksOf = (maze: Maze) => maze.snakes[0].links;
export const headOf = (maze: Maze) => linksOf(maze)[0];
export const tailOf = (maze: Maze) => linksOf(maze).at(-1)!;
export const rowOf = (maze: Maze, cell: number) => Math.floor(cell / maze.level.columns);
const glyphAt = (maze: Maze, cell: number) => maze.level.cells[cell];

/** Says whether a step is of some kind. */
export type Step = (before: Maze, after: Maze) => boolean;

export interface Position {
  maze: Maze;
  from: Position[];
}

/** Every position in reach with no banned step, nearest first. */
export function explore(start: Maze, isBanned: Step = () => false, move = moved): Position[] {
  const keyOf = (maze: Maze) =>
    `${maze.snakes[0].owed} ${linksOf(maze)} ${maze.foods.map(({ cell }) => cell)}`;
  const positions = new Map<string, Position>([[keyOf(start), { maze: start, from: [] }]]);
  for (const position of positions.values()) {
    if (position.maze.outcome) continue;
    for (const way of openWays(position.maze)) {
      const maze = move(position.maze, way);
      if (isBanned(position.maze, maze)) continue;
      const key = keyOf(maze);
      if (!positions.has(key)) positions.set(key, { maze, from: [] });
      positions.get(key)!.from.push(position);
    }
  }
  return [...positions.values()];
}

export const finishesOf = (positions: Position[]) => positions.filter(({ maze }) => maze.outcome);
export const fewestSteps = (positions: Position[]) =>
  finishesOf(positions)[0]?.maze.steps ?? Infinity;
export const canFinish = (text, isBanned?: Step) =>
  fewestSteps(explore(startOf(text), isBanned)) < Infinity;

/** Whether the level can be finished, but never without such a step. */
export const needs = (text, step: Step) => canFinish(text) && !canFinish(text, step);

/** The par of a snake that never grows, and finds every gate open. */
export function shortPar(text, isBanned?: Step) {
  const start = startOf(text);
  const move = (maze, way): Maze => {
    const after = moved(maze, way);
    return { ...after, snakes: [{ ...after.snakes[0], owed: 0 }] };
  };
  return fewestSteps(explore({ ...start, level: { ...start.level, plates: [] } }, isBanned, move));
}

export const entersGate: Step = (_, after) => glyphAt(after, headOf(after)) === GATE;
