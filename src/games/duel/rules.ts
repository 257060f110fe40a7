import type { Game, Seat } from '../../core/game';
import type { Arena } from '../snakes/rules/arena';
import { gridOf } from '../snakes/rules/options';
import { headOf, newSnake } from '../snakes/rules/body';
import { type Grid, LEFT, RIGHT } from '../snakes/rules/grid';
import {
  type Attempt,
  fieldRules,
  type FieldState,
  type Judge,
  startField,
  stepField,
} from '../snakes/rules/open-field';
import { halfTurn } from '../snakes/rules/placement';
import { info } from './info';

const SEATS: readonly Seat[] = [0, 1];
/** By the board's shorter side, which tells its size in any shape. */
const GOALS: Record<number, number> = { 10: 30, 12: 30, 16: 50, 20: 50, 26: 80, 32: 80 };

/** The length that wins on a board of this size, whatever its shape. */
export const goalOf = ({ columns, rows }: Grid): number => GOALS[Math.min(columns, rows)]!;
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

function meetHeadOn(a: Attempt, b: Attempt): boolean {
  if (a.after.standing || b.after.standing) return false;
  return a.target === b.target || (a.target === headOf(b.before) && b.target === headOf(a.before));
}

function crashOf(own: Attempt, other: Attempt): string | null {
  return own.mishap ?? (other.after.links.includes(own.target) ? 'other' : null);
}

/** Both snakes have made their attempts already, so their order cannot matter. */
export const judgeDuel: Judge = (attempts, { grid }) => {
  const [green, blue] = attempts as [Attempt, Attempt];
  const loss = (crashed: Seat[], cause: string): ReturnType<Judge> => ({
    outcome: { winner: crashed.length === 1 ? otherSeat(crashed[0]!) : null, cause },
    crashed,
  });

  if (meetHeadOn(green, blue)) {
    const shortest = Math.min(green.before.links.length, blue.before.links.length);
    return loss(
      SEATS.filter((seat) => attempts[seat]!.before.links.length === shortest),
      'head-on',
    );
  }

  const crashes = [crashOf(green, blue), crashOf(blue, green)];
  const crashed = SEATS.filter((seat) => crashes[seat]);
  if (crashed.length > 0)
    return loss(crashed, crashed.length === 2 ? 'both' : crashes[crashed[0]!]!);

  const arrived = SEATS.filter((seat) => attempts[seat]!.after.links.length >= goalOf(grid));
  if (arrived.length === 0) return null;
  return {
    outcome: { winner: arrived.length === 1 ? arrived[0]! : null, cause: 'length' },
    crashed: [],
  };
};

export const duel: Game<FieldState, Arena> = {
  ...fieldRules,
  ...info,
  start(options, seed) {
    const grid = gridOf(options);
    const { columns, rows } = grid;
    const head = (rows - 1 - Math.floor(rows / 4)) * columns + columns / 2;
    return startField(options, seed, [
      newSnake(grid, head, LEFT),
      newSnake(grid, halfTurn(grid, head), RIGHT),
    ]);
  },
  step: (state, moves) => stepField(state, moves, judgeDuel),
};
