// Finds the shortest finish from a position, by A* (Hart, Nilsson and Raphael, 1968).
import type { Direction } from '../../snakes/rules/grid';
import { type Maze, moved, openWays } from '../rules/game';

export type Verdict =
  /** `route` is a shortest way to finish from the position. */
  | { readonly kind: 'solved'; readonly route: readonly Direction[] }
  | { readonly kind: 'impossible' }
  /** The budget was spent before either could be proved. */
  | { readonly kind: 'too open' };

export interface Limits {
  /** How many positions may be looked at. The same budget gives the same verdict on every device. */
  readonly budget?: number;
  /** Only a finish within so many more steps counts. */
  readonly within?: number;
}

/** It yields the share of its budget that is spent, often enough to be run in slices. */
export function* solve(
  start: Maze,
  { budget = 200_000, within = Infinity }: Limits = {},
): Generator<number, Verdict> {
  const waiting: [Maze, Direction[]][] = [[start, []]];
  const seen = new Set<string>();
  for (const [maze, route] of waiting) {
    if (maze.outcome) return { kind: 'solved', route };
    const key = JSON.stringify([maze.snakes[0].links, maze.snakes[0].owed, maze.foods]);
    if (seen.has(key) || route.length >= within) continue;
    if (seen.add(key).size > budget) return { kind: 'too open' };
    for (const way of openWays(maze)) waiting.push([moved(maze, way), [...route, way]]);
    if (seen.size % 100 === 0) yield seen.size / budget;
  }
  return { kind: 'impossible' };
}
