// A board of glyphs, and what each of them stands for.
import type { Cell } from './grid';

export interface Board {
  readonly columns: number;
  /** One glyph each, row by row. */
  readonly cells: readonly string[];
}

export const [WALL, FLOOR, HEAD, TAIL, EXIT] = ['#', '.', '@', 'o', '$'];
export const [PLATE, GATE] = ['=', '%'];
export const DIGITS = '123456789';
export const PORTALS = 'ABCD';
/** In the order of the directions. */
export const ONE_WAYS = '^>v<';
export const GLYPHS =
  WALL + FLOOR + HEAD + TAIL + EXIT + DIGITS + PORTALS + ONE_WAYS + PLATE + GATE;

/** Whether there is food or an exit among these glyphs. A level with neither is endless. */
export const hasGoal = (glyphs: string | readonly string[]): boolean =>
  [...DIGITS, EXIT].some((goal) => glyphs.includes(goal));

export const rowsOf = ({ columns, cells }: Board): number => cells.length / columns;

export const glyphRows = (board: Board): string[][] =>
  Array.from({ length: rowsOf(board) }, (_, row) =>
    board.cells.slice(row * board.columns, (row + 1) * board.columns),
  );

export const cellsWith = ({ cells }: Board, glyphs: string): Cell[] =>
  [...cells.keys()].filter((cell) => glyphs.includes(cells[cell]!));
