import type { Seat } from '../../../core/game';
import { type Options, SWITCH } from '../../../core/options';
import { admitsTurn, type Snake } from './body';
import type { Cell, Direction, Grid } from './grid';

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

export interface Pace {
  readonly first: number;
  readonly lessPerMeal: number;
  readonly floor: number;
}

const shapes = (side: number, short: number, long: number): Record<string, Grid> => ({
  square: { columns: side, rows: side },
  tall: { columns: short, rows: long },
  wide: { columns: long, rows: short },
});

/** By size and shape. Every side is even, as the start in the middle and the bots' tours need. */
const GRIDS: Record<string, Record<string, Grid>> = {
  small: shapes(12, 10, 16),
  medium: shapes(20, 16, 26),
  large: shapes(32, 26, 40),
};

const PACES: Record<string, Pace> = {
  relaxed: { first: 260, lessPerMeal: 4, floor: 120 },
  normal: { first: 180, lessPerMeal: 3, floor: 70 },
  fast: { first: 110, lessPerMeal: 2, floor: 50 },
};

export const SIZE_AND_PACE = {
  size: { values: Object.keys(GRIDS), default: 'medium' },
  pace: { values: Object.keys(PACES), default: 'normal', keepsCourse: true },
};

const SHAPE = { values: ['square', 'tall', 'wide'], default: 'square', fitsScreen: true };

export const SNAKE_OPTIONS = { ...SIZE_AND_PACE, shape: SHAPE };
export const FIELD_OPTIONS = { ...SIZE_AND_PACE, speedup: SWITCH, rocks: SWITCH, shape: SHAPE };

export const gridOf = ({ size, shape = SHAPE.default }: Options): Grid => GRIDS[size!]![shape]!;
export const paceOf = (options: Options): Pace => PACES[options.pace!]!;

/** The options with the shape whose square cells are largest in this room. `square` wins a tie. */
export function shapeFor(
  options: Options,
  room: { width: number; height: number },
  among = SHAPE.values,
): Options {
  const cellSide = (shape: string): number => {
    const { columns, rows } = gridOf({ ...options, shape });
    return Math.min(room.width / columns, room.height / rows);
  };
  const shape = among.reduce((best, one) => (cellSide(one) > cellSide(best) ? one : best));
  return { ...options, shape };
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
