import type { Seat } from '../../../core/game';
import { admitsTurn, type Snake } from './body';
import type { Cell, Direction, Grid } from './grid';
import type { Pace } from './options';

export interface Food {
  readonly cell: Cell;
  /** The digit that it is drawn as. */
  readonly digit: number;
}

/** What a player sees of any snake game. */
export interface Arena {
  readonly grid: Grid;
  readonly walled: boolean;
  readonly snakes: readonly Snake[];
  readonly food: Food | null;
  readonly rocks: readonly Cell[];
  /** The cells that were crashed into. */
  readonly hits: readonly Cell[];
}

export function delayAfter(pace: Pace, meals: number): number {
  return Math.max(pace.floor, pace.first - meals * pace.lessPerMeal);
}

/** For a snake that is alone: beside another, one's wait would be the other's stumble. */
export const MERCY_MS = 80;

/** The part of `Game` that all snake games have in common. */
export const arenaRules = {
  plansAhead: true,
  admits: (
    { arena }: { arena: Arena },
    seat: Seat,
    queued: readonly Direction[],
    turn: Direction,
  ) => admitsTurn(arena.grid, arena.snakes[seat]!, queued, turn),
  view: ({ arena }: { arena: Arena }) => arena,
} as const;
