// What Feast and Duel share: wrapping edges, gradual growth and rocks, for any number of snakes.
import type { GameEvent, Move, Moves, Outcome, Seat, Stepped } from '../../../core/game';
import type { Options } from '../../../core/options';
import type { Random } from '../../../core/random';
import { type Arena, delayAfter, arenaRules } from './arena';
import { type Pace, paceOf, gridOf } from './options';
import { bitesItself, crawl, headOf, type Snake, steer } from './body';
import { type Cell, DIRECTIONS, neighbour } from './grid';
import { placeFood, placeRocks } from './placement';

export interface FieldState {
  readonly arena: Arena;
  readonly pace: Pace;
  readonly meals: number;
  readonly random: Random;
  readonly outcome: Outcome | null;
}

/** What one snake does in a step, before anyone looks at the other. */
export interface Attempt {
  /** The snake after its turn, where it was. */
  readonly before: Snake;
  readonly after: Snake;
  readonly target: Cell;
  readonly bumps: boolean;
  /** How it ends its own game, if it does. */
  readonly mishap: 'self' | 'boxed' | null;
}

/** A game's verdict on a step. If any seats `crashed`, the step is not carried out. */
export type Judge = (
  attempts: readonly Attempt[],
  arena: Arena,
) => { outcome: Outcome; crashed: readonly Seat[] } | null;

export function startField(options: Options, seed: number, snakes: readonly Snake[]): FieldState {
  const bare = { grid: gridOf(options), walled: false, snakes, rocks: [], food: null, hits: [] };
  const [rocks, afterRocks] = options.rocks === 'on' ? placeRocks(bare, seed) : [[], seed];
  const [food, random] = placeFood({ ...bare, rocks }, afterRocks);
  const pace = options.speedup === 'on' ? paceOf(options) : { ...paceOf(options), lessPerMeal: 0 };
  return { arena: { ...bare, rocks, food }, pace, meals: 0, random, outcome: null };
}

export function attempt({ grid, rocks, food }: Arena, snake: Snake, turn?: Move | null): Attempt {
  const before = steer(grid, snake, turn);
  const { links, heading, standing } = before;
  const target = neighbour(grid, headOf(before), heading);

  if (rocks.includes(target)) {
    const boxed = DIRECTIONS.map((way) => neighbour(grid, headOf(before), way)).every(
      (cell) => rocks.includes(cell) || links.includes(cell),
    );
    const bumps = !standing || before !== snake;
    return {
      before,
      after: { ...before, standing: true },
      target,
      bumps,
      mishap: boxed ? 'boxed' : null,
    };
  }

  const after = crawl(before, target, target === food?.cell ? food.digit : 0);
  // The tail of a snake that stood still is not on its way out, and counts as body.
  const bites = standing ? links.includes(target) : bitesItself(after.links);
  return { before, after, target, bumps: false, mishap: bites ? 'self' : null };
}

export function stepField(state: FieldState, moves: Moves, judge: Judge): Stepped<FieldState> {
  const attempts = state.arena.snakes.map((snake, seat) =>
    attempt(state.arena, snake, moves[seat]),
  );
  const verdict = judge(attempts, state.arena);
  const outcome = verdict?.outcome ?? null;

  if (verdict?.crashed.length) {
    const snakes = attempts.map(({ before }) => before);
    const hits = verdict.crashed.map((seat) => attempts[seat]!.target);
    return {
      state: { ...state, arena: { ...state.arena, snakes, hits }, outcome },
      events: verdict.crashed.map((seat) => ({ kind: 'crash', seat })),
    };
  }

  let { meals, random } = state;
  let arena = { ...state.arena, snakes: attempts.map(({ after }) => after) };
  const events: GameEvent[] = [];
  attempts.forEach(({ bumps, target }, index) => {
    const seat = index as Seat;
    if (bumps) events.push({ kind: 'bump', seat });
    if (target !== state.arena.food?.cell) return;
    const [food, next] = placeFood(arena, random);
    arena = { ...arena, food };
    random = next;
    meals += 1;
    events.push({ kind: 'meal', seat });
  });
  if (outcome) events.push({ kind: 'win', seat: outcome.winner ?? 0 });
  return { state: { arena, pace: state.pace, meals, random, outcome }, events };
}

/** The part of `Game` that Feast and Duel have in common. */
export const fieldRules = {
  ...arenaRules,
  voidsQueue: ({ kind }: GameEvent) => kind === 'bump',
  delay: ({ arena, pace, meals }: FieldState) =>
    arena.snakes.every(({ standing }) => standing) ? null : delayAfter(pace, meals),
  score: ({ arena }: FieldState) => arena.snakes[0]!.links.length,
  outcome: (state: FieldState) => state.outcome,
};
