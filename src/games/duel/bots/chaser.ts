// The easy and the normal rival: they go for the food, and err as people do.
import type { Seat } from '../../../core/game';
import { draw, type Random } from '../../../core/random';
import type { Arena } from '../../snakes/rules/arena';
import { headOf } from '../../snakes/rules/body';
import { otherSeat } from '../rules';
import type { Cell, Direction } from '../../snakes/rules/grid';
import type { Attempt } from '../../snakes/rules/open-field';
import type { Bot } from '../../../core/bot';
import { detourOf, isRestless } from './restless';
import { aimsAt, attemptsOf, moveFor, stepsBetween, headingOf } from './steps';
import { territories } from './territory';

interface Habits {
  /** The steps that pass before it notices new food. */
  readonly reactionSteps: number;
  /** How often it runs past a turn towards the food. Blunders count among these. */
  readonly overshootPercent: number;
  /** How often it fails to swerve from what is right ahead. */
  readonly blunderPercent: number;
  /** Whether it sees the short cuts across the edges. */
  readonly usesWrap: boolean;
  /** Whether it keeps out of dead ends, and away from a head that it would not beat. */
  readonly wary: boolean;
}

export interface Attention {
  readonly random: Random;
  readonly food: Cell | null;
  readonly stepsSinceFood: number;
}

/** What lies one step away, from best to worst. */
const DANGER = { none: 0, otherHead: 1, deadEnd: 2, rock: 3, body: 4, stalemate: 5 };

/** A restless snake takes risks, and would rather crash than stay penned in at a rock. */
type Mood = 'wary' | 'careless' | 'restless';

function dangerOf(arena: Arena, seat: Seat, step: Attempt, mood: Mood): number {
  const { before, after, target, mishap } = step;
  const other = arena.snakes[otherSeat(seat)]!;
  if (mishap || other.links.includes(target)) return DANGER.body;
  if (after.standing)
    return before.standing && mood === 'restless' ? DANGER.stalemate : DANGER.rock;
  if (mood !== 'wary') return DANGER.none;

  const { room } = territories({ ...arena, snakes: arena.snakes.with(seat, after) }, [seat])[seat];
  if (room < after.links.length) return DANGER.deadEnd;
  const mayMeet = aimsAt(attemptsOf(arena, otherSeat(seat)), target);
  return mayMeet && other.links.length >= before.links.length ? DANGER.otherHead : DANGER.none;
}

/** The safest way; among equals the one towards `goal`, or with no goal straight on. */
function chooseWay(
  arena: Arena,
  seat: Seat,
  habits: Habits,
  mood: Mood,
  goal: Cell | null,
): Direction {
  const stepsFrom = (cell: Cell): number =>
    goal === null ? 0 : stepsBetween(arena.grid, cell, goal, habits.usesWrap);
  const snake = arena.snakes[seat]!;
  const choices = attemptsOf(arena, seat).map((step) => {
    const way = headingOf(step);
    const steps = stepsFrom(step.target);
    // Two snakes in each other's way would run side by side for ever if neither peeled off.
    const drifts = Number(way === snake.heading && steps > stepsFrom(headOf(snake)));
    return { way, steps, drifts, danger: dangerOf(arena, seat, step, mood) };
  });
  choices.sort((a, b) => a.danger - b.danger || a.steps - b.steps || a.drifts - b.drifts);
  return choices[0]!.way;
}

export function chaser(habits: Habits): Bot<Arena, Attention> {
  const calm = habits.wary ? 'wary' : 'careless';
  return {
    start: (seed) => ({ random: seed, food: null, stepsSinceFood: 0 }),
    decide(arena, seat, memory) {
      const snake = arena.snakes[seat]!;
      const food = arena.food?.cell ?? null;
      const stepsSinceFood = food === memory.food ? memory.stepsSinceFood + 1 : 0;
      const [roll, random] = draw(memory.random, 100);
      const attention = { random, food, stepsSinceFood };
      if (roll < habits.blunderPercent && !snake.standing) return [null, attention];

      const chases = stepsSinceFood >= habits.reactionSteps && roll >= habits.overshootPercent;
      const goal = chases ? (detourOf(arena.grid, stepsSinceFood) ?? food) : null;
      const mood = isRestless(arena.grid, stepsSinceFood) ? 'restless' : calm;
      return [moveFor(snake, chooseWay(arena, seat, habits, mood, goal)), attention];
    },
  };
}
