// Minimax with alpha-beta pruning over the real rules. The snakes move at once; the search lets the
// other answer as if it had seen our step, which errs on the safe side.
import type { Seat } from '../../../core/game';
import type { Arena } from '../../snakes/rules/arena';
import { judgeDuel, otherSeat } from '../rules';
import type { Direction } from '../../snakes/rules/grid';
import type { Attempt } from '../../snakes/rules/open-field';
import { appraise } from './appraise';
import { type Nerve, openReplies } from './nerve';
import { aimsAt, attemptsOf, headingOf } from './steps';

/** Steps of both snakes: at most 9 x 9 positions are appraised. */
const DEPTH = 2;
// In links, like an appraisal.
const WIN = 10_000;
const DRAW = -5;
const EARLY_MEAL = 0.1;

interface Stance {
  readonly seat: Seat;
  /** The other snake's. */
  readonly nerve: Nerve;
}

/** Values outside these bounds cannot change the choice, and need not be exact. */
interface Bounds {
  readonly floor: number;
  readonly ceiling: number;
}

function expectedReplies(arena: Arena, { seat, nerve }: Stance, depth: number): Attempt[] {
  // An untested snake is bluffed: we plan as if it will give way, but stake no real step on that.
  const givesWay = nerve === 'timid' || (nerve === 'untested' && depth < DEPTH);
  const shy = givesWay ? openReplies(arena, seat).shy : [];
  return shy.length > 0 ? shy : attemptsOf(arena, otherSeat(seat));
}

function valueOfStep(
  arena: Arena,
  attempts: readonly Attempt[],
  stance: Stance,
  depth: number,
  { floor, ceiling }: Bounds,
): number {
  const { seat, nerve } = stance;
  const outcome = judgeDuel(attempts, arena)?.outcome;
  if (outcome?.winner === null) return DRAW;
  // Adding the depth makes it win as soon, and lose as late, as it can.
  if (outcome) return (outcome.winner === seat ? 1 : -1) * (WIN + depth);

  // Nobody knows where new food will lie, so eaten food is just gone.
  const food = arena.food && aimsAt(attempts, arena.food.cell) ? null : arena.food;
  const next = { ...arena, snakes: attempts.map(({ after }) => after), food };
  if (depth === 1) return appraise(next, seat, nerve !== 'bold');

  // Without this, a meal that can be had a step later might be put off at every step.
  const bonus = attempts[seat]!.target === arena.food?.cell ? EARLY_MEAL : 0;
  const bounds = { floor: floor - bonus, ceiling: ceiling - bonus };
  return bonus + search(next, stance, depth - 1, bounds).value;
}

function search(
  arena: Arena,
  stance: Stance,
  depth: number,
  { floor, ceiling }: Bounds,
): { way: Direction; value: number } {
  const replies = expectedReplies(arena, stance, depth);
  let best = { way: arena.snakes[stance.seat]!.heading, value: -Infinity };
  for (const own of attemptsOf(arena, stance.seat)) {
    const toBeat = Math.max(floor, best.value);
    let worst = Infinity;
    for (const reply of replies) {
      const attempts = stance.seat === 0 ? [own, reply] : [reply, own];
      const bounds = { floor: toBeat, ceiling: Math.min(ceiling, worst) };
      worst = Math.min(worst, valueOfStep(arena, attempts, stance, depth, bounds));
      if (worst <= toBeat) break;
    }
    if (worst > best.value) best = { way: headingOf(own), value: worst };
    if (best.value >= ceiling) break;
  }
  return best;
}

/** The way whose worst outcome is best. */
export const bestWay = (arena: Arena, stance: Stance): Direction =>
  search(arena, stance, DEPTH, { floor: -Infinity, ceiling: Infinity }).way;
