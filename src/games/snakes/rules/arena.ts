import type { Seat } from '../../../core/game';
import type { Options } from '../../../core/options';
import { admitsTurn, type Snake } from './body';
import { type Cell, type Direction } from './grid';

export interface Food {
  readonly cell: Cell;
  /** The digit that it is drawn as. */
  readonly digit: number;
}

/** What a player sees of any snake game. */
export interface Arena {
  readonly size: number;
  readonly walled: boolean;
  readonly snakes: readonly Snake[];
  readonly food: Food | null;
  readonly rocks: readonly Cell[];
  /** The cells that were crashed into. */
  readonly hits: readonly Cell[];
}

export interface Pace {
  readonly first: number;
  readonly lessPerMeal: number;
  readonly floor: number;
}

const SIZES: Record<string, number> = { small: 12, medium: 20, large: 32 };

const PACES: Record<string, Pace> = {
  relaxed: { first: 260, lessPerMeal: 4, floor: 120 },
  normal: { first: 180, lessPerMeal: 3, floor: 70 },
  fast: { first: 110, lessPerMeal: 2, floor: 50 },
};

export const SIZE_AND_PACE = {
  size: { values: Object.keys(SIZES), default: 'medium' },
  pace: { values: Object.keys(PACES), default: 'normal', keepsCourse: true },
};

const SWITCH = { values: ['off', 'on'], default: 'off' };
export const FIELD_OPTIONS = { ...SIZE_AND_PACE, speedup: SWITCH, rocks: SWITCH };

export const sizeOf = (options: Options): number => SIZES[options.size!]!;
export const paceOf = (options: Options): Pace => PACES[options.pace!]!;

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
  ) => admitsTurn(arena.size, arena.snakes[seat]!, queued, turn),
  view: ({ arena }: { arena: Arena }) => arena,
} as const;
