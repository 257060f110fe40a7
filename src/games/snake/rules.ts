import type { Game, Moves, Outcome, Stepped } from '../../core/game';
import { pick, type Random } from '../../core/random';
import { type Arena, delayAfter, type Food, MERCY_MS, arenaRules } from '../snakes/rules/arena';
import { type Pace, paceOf, gridOf } from '../snakes/rules/options';
import { bitesItself, centredSnake, headOf, slither, steer } from '../snakes/rules/body';
import { type Cell, cellsOutside, type Grid, isEdge, neighbour } from '../snakes/rules/grid';
import { info } from './info';

export interface SnakeState {
  readonly arena: Arena;
  readonly pace: Pace;
  readonly random: Random;
  readonly outcome: Outcome | null;
}

const POINTS_PER_MEAL = 10;

const mealsOf = (arena: Arena): number => arena.snakes[0]!.links.length - 2;

function placeFeed(grid: Grid, links: readonly Cell[], random: Random): [Food | null, Random] {
  const empty = cellsOutside(grid, links).filter((cell) => !isEdge(grid, cell));
  const [cell, next] = pick(random, empty);
  return [cell === undefined ? null : { cell, digit: 0 }, next];
}

function crashOf(grid: Grid, links: readonly Cell[]): string | null {
  if (isEdge(grid, links[0]!)) return 'wall';
  return bitesItself(links) ? 'self' : null;
}

function step(state: SnakeState, [turn]: Moves): Stepped<SnakeState> {
  const { arena } = state;
  const { grid } = arena;
  const turned = steer(grid, arena.snakes[0]!, turn);
  const target = neighbour(grid, headOf(turned), turned.heading);
  const eats = target === arena.food?.cell;
  const links = slither(turned.links, target, eats);

  const cause = crashOf(grid, links);
  if (cause) {
    const crashed = { ...arena, snakes: [turned], hits: [target] };
    return {
      state: { ...state, arena: crashed, outcome: { winner: null, cause } },
      events: [{ kind: 'crash', seat: 0 }],
    };
  }

  const snakes = [{ ...turned, links }];
  if (!eats) return { state: { ...state, arena: { ...arena, snakes } }, events: [] };

  const [food, random] = placeFeed(grid, links, state.random);
  const outcome: Outcome | null = food ? null : { winner: 0, cause: 'full' };
  return {
    state: { ...state, arena: { ...arena, snakes, food }, random, outcome },
    events: [{ kind: food ? 'meal' : 'win', seat: 0 }],
  };
}

export const snake: Game<SnakeState, Arena> = {
  ...arenaRules,
  ...info,
  start(options, seed) {
    const grid = gridOf(options);
    const player = centredSnake(grid);
    const [food, random] = placeFeed(grid, player.links, seed);
    const arena = { grid, walled: true, snakes: [player], food, rocks: [], hits: [] };
    return { arena, pace: paceOf(options), random, outcome: null };
  },
  mercyMs: MERCY_MS,
  step,
  delay: ({ arena, pace }) => delayAfter(pace, mealsOf(arena)),
  score: ({ arena }) => mealsOf(arena) * POINTS_PER_MEAL,
  outcome: (state) => state.outcome,
};
