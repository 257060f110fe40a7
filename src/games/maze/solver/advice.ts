// What the solver can tell a player about a run. Each position of a run is one step after the last.
import type { Direction } from '../../snakes/rules/grid';
import type { Maze } from '../rules/game';
import { type Limits, solve } from './solve';

export type Hint =
  | { readonly kind: 'step'; readonly way: Direction }
  /** A finish was still possible in this position of the run. */
  | { readonly kind: 'undo'; readonly to: Maze }
  | { readonly kind: 'impossible' | 'too open' };

/**
 * The last position from which a finish within the limits is proved, by halving: what holds for one
 * position holds for all before it. The very last one is known not to have such a finish.
 */
function* lastWithFinish(
  positions: readonly Maze[],
  limitsAt: (maze: Maze) => Limits,
): Generator<number, Maze | undefined> {
  let good = -1;
  let bad = positions.length - 1;
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    const { kind } = yield* solve(positions[middle]!, limitsAt(positions[middle]!));
    if (kind === 'solved') good = middle;
    else bad = middle;
  }
  return positions[good];
}

/** The next step of the shortest finish, or else how far back a finish was still possible. */
export function* hintAfter(positions: readonly Maze[]): Generator<number, Hint> {
  const verdict = yield* solve(positions.at(-1)!);
  if (verdict.kind === 'solved') return { kind: 'step', way: verdict.route[0]! };
  if (verdict.kind === 'too open') return verdict;
  const to = yield* lastWithFinish(positions, () => ({}));
  if (to) return { kind: 'undo', to };
  const { kind } = yield* solve(positions[0]!);
  return { kind: kind === 'too open' ? kind : 'impossible' };
}

/** The step, counted from 1, after which a run that has finished above par could no longer reach it. */
export function* stepThatLostPar(positions: readonly Maze[]): Generator<number, number> {
  const last = yield* lastWithFinish(positions, ({ par, steps }) => ({ within: par - steps }));
  return (last?.steps ?? 0) + 1;
}
