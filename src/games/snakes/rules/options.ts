// The options that the snake games share: the board's size and shape, and the pace.
import { type Options, SWITCH } from '../../../core/options';
import type { Grid } from './grid';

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
