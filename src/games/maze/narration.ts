// The board in words, for those who play by ear.
import { headOf } from '../snakes/rules/body';
import { type Cell, columnOf, rowOf } from '../snakes/rules/grid';
import {
  cellsWith,
  EXIT,
  GATE,
  glyphRows,
  ONE_WAYS,
  PLATE,
  PORTALS,
  WALL,
} from '../snakes/rules/glyphs';
import { doorsOf, type Maze, openWays } from './rules/game';
import { type Level, placeOf } from './rules/level';

export const WAYS = ['up', 'right', 'down', 'left'];

function bearing({ level: { columns }, snakes }: Maze, cell: Cell): string {
  const head = headOf(snakes[0]);
  const down = rowOf(columns, cell) - rowOf(columns, head);
  const right = columnOf(columns, cell) - columnOf(columns, head);
  return [
    down && `${Math.abs(down)} ${down > 0 ? 'down' : 'up'}`,
    right && `${Math.abs(right)} ${right > 0 ? 'right' : 'left'}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** No more things of one sort than this are placed. The rest of the food is counted. */
const PLACES_TOLD = 8;

/** `Step 4, row 2, column 6, length 3. Open: up, right. Food 1: 2 right. Exit: 6 down 5 left.` */
export function narrate(maze: Maze): string {
  const { level, steps, snakes, foods } = maze;
  const exit = level.cells.indexOf(EXIT);
  const open = openWays(maze).map((way) => WAYS[way]);
  return [
    `Step ${steps}, ${placeOf(level, headOf(snakes[0]))}, length ${snakes[0].links.length}.`,
    `Open: ${open.join(', ') || 'none'}.`,
    ...foods
      .slice(0, PLACES_TOLD)
      .map(({ cell, digit }) => `Food ${digit}: ${bearing(maze, cell)}.`),
    foods.length > PLACES_TOLD && `${foods.length - PLACES_TOLD} more.`,
    ...level.plates
      .slice(0, PLACES_TOLD)
      .map((cell) =>
        snakes[0].links.includes(cell) ? 'A plate is held.' : `Plate: ${bearing(maze, cell)}.`,
      ),
    ...cellsWith(level, GATE)
      .slice(0, PLACES_TOLD)
      .map(
        (cell) =>
          `${doorsOf(maze).gates ? 'Open' : 'Shut'} gate: ${bearing(maze, cell) || 'here'}.`,
      ),
    exit >= 0 && `${foods.length > 0 ? 'Shut exit' : 'Exit'}: ${bearing(maze, exit)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function groundWord(glyph: string): string {
  if (PORTALS.includes(glyph)) return `portal ${glyph}`;
  if (ONE_WAYS.includes(glyph)) return `one-way ${WAYS[ONE_WAYS.indexOf(glyph)]}`;
  return { [WALL]: 'wall', [EXIT]: 'exit', [PLATE]: 'plate', [GATE]: 'gate' }[glyph] ?? 'floor';
}

/** One line for each row: `Row 1: 1 wall, 9 floor, 1 wall.` */
export const mapOf = (level: Level): string[] =>
  glyphRows(level).map((glyphs, row) => {
    const words = glyphs.map(groundWord);
    const starts = [...words.keys()].filter((at) => words[at] !== words[at - 1]);
    const runs = starts.map((at, run) => `${(starts[run + 1] ?? words.length) - at} ${words[at]}`);
    return `Row ${row}: ${runs.join(', ')}.`;
  });
