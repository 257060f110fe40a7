// What Maze says: its goal, and the board for those who play by ear.
import { headOf } from '../snakes/rules/body';
import { type Cell, columnOf, rowOf } from '../snakes/rules/grid';
import { ground } from './picture';
import { ONE_WAYS, cellsWith, DIGITS, EXIT, glyphRows, PORTALS, WALL } from './rules/board';
import { type Maze, openWays } from './rules/game';
import { type Level, placeOf } from './rules/level';

export const WAYS = ['up', 'right', 'down', 'left'];
export const NO_NAME = 'Unnamed level';
export const STUCK = 'No move left: Undo or Restart';

export const stepWords = (steps: number): string => `${steps} ${steps === 1 ? 'step' : 'steps'}`;

export const levelTitle = ({ level, number }: Maze): string =>
  number ? `Level ${number}: ${level.name}` : level.name || NO_NAME;

export const isStuck = (maze: Maze): boolean =>
  !maze.pace && !maze.outcome && openWays(maze).length === 0;

/** The rarest thing on the board, which is the idea that its group brings in. */
function tip(level: Level): string {
  if (cellsWith(level, PORTALS).length > 0) return 'A letter leads to its twin.';
  if (cellsWith(level, ONE_WAYS).length > 0) return 'Arrows let you in one way.';
  return ground(level).some((cell) => cell.includes('gap'))
    ? 'Gaps in the edge wrap round.'
    : 'Fewer steps are better.';
}

export function goalOf({ level }: Maze): string {
  if (level.waysOn) return 'Eat the 0. Avoid the walls and your own body.';
  if (cellsWith(level, DIGITS).length === 0) return `Reach the $. ${tip(level)}`;
  return `Eat every digit${level.cells.includes(EXIT) ? ', then reach the $' : ''}. ${tip(level)}`;
}

export function remaining({ level, foods }: Maze): string {
  if (foods.length === 0) return 'The $ is open';
  return `${foods.length} left${level.cells.includes(EXIT) ? ', then the $ opens' : ''}`;
}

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

/** More food than this is counted and not placed. */
const FOODS_TOLD = 8;

/** `Step 4, row 2, column 6, length 3. Open: up, right. Food 1: 2 right. Exit: 6 down 5 left.` */
export function narrate(maze: Maze): string {
  const { level, steps, snakes, foods } = maze;
  const exit = level.cells.indexOf(EXIT);
  return [
    `Step ${steps}, ${placeOf(level, headOf(snakes[0]))}, length ${snakes[0].links.length}.`,
    `Open: ${
      openWays(maze)
        .map((way) => WAYS[way])
        .join(', ') || 'none'
    }.`,
    ...foods
      .slice(0, FOODS_TOLD)
      .map(({ cell, digit }) => `Food ${digit}: ${bearing(maze, cell)}.`),
    foods.length > FOODS_TOLD && `${foods.length - FOODS_TOLD} more.`,
    exit >= 0 && `${foods.length > 0 ? 'Shut exit' : 'Exit'}: ${bearing(maze, exit)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function groundWord(glyph: string): string {
  if (PORTALS.includes(glyph)) return `portal ${glyph}`;
  if (ONE_WAYS.includes(glyph)) return `one-way ${WAYS[ONE_WAYS.indexOf(glyph)]}`;
  return glyph === WALL ? 'wall' : glyph === EXIT ? 'exit' : 'floor';
}

/** One line for each row: `Row 1: 1 wall, 9 floor, 1 wall.` */
export const mapOf = (level: Level): string[] =>
  glyphRows(level).map((glyphs, row) => {
    const words = glyphs.map(groundWord);
    const starts = [...words.keys()].filter((at) => words[at] !== words[at - 1]);
    const runs = starts.map((at, run) => `${(starts[run + 1] ?? words.length) - at} ${words[at]}`);
    return `Row ${row}: ${runs.join(', ')}.`;
  });
