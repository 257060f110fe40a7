import { html, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import { skinOf } from '../../ui/text-grid';
import type { Floor } from '../snakes/ends';
import { SNAKE_CSS, snakeBoard } from '../snakes/picture';
import { type Cell, columnOf, DIRECTIONS, rowOf } from '../snakes/rules/grid';
import { adjacent, ONE_WAYS, beyond, type Board, EXIT, PORTALS, rowsOf, WALL } from './rules/board';
import type { Maze } from './rules/game';
import css from './skin.css?inline';
import './maze.css';

export const skin = skinOf(SNAKE_CSS + css);

/** The sides on which the cell lies at the board's edge, and leads round it. */
function gaps(board: Board, cell: Cell): string {
  const { columns, cells } = board;
  const [row, column] = [rowOf(columns, cell), columnOf(columns, cell)];
  const isAtEdge = [row === 0, column === columns - 1, row === rowsOf(board) - 1, column === 0];
  return DIRECTIONS.filter((way) => isAtEdge[way] && cells[adjacent(board, cell, way)] !== WALL)
    .map((way) => ` gap-${way}`)
    .join('');
}

/** All that lies still. The snake and the food are left out. */
export function ground(board: Board): string[] {
  return board.cells.map((glyph, cell) => {
    if (glyph === WALL) return '#wall';
    if (PORTALS.includes(glyph)) return `${glyph}portal portal-${glyph}`;
    if (glyph === EXIT) return '$exit';
    return (ONE_WAYS.includes(glyph) ? `${glyph}one-way` : ' ') + gaps(board, cell);
  });
}

export const foodCell = (digit: number | string): string => `${digit}morsel`;

const floorOf = (board: Board): Floor => ({
  columns: board.columns,
  rows: rowsOf(board),
  wayTo: (from, to) => DIRECTIONS.find((way) => beyond(board, from, way) === to) ?? 0,
});

const HALF_STEPS = ['v-.5', 'h.5', 'v.5', 'h-.5'];

/** Each link reaches half a cell towards its neighbours, which also works at edges and portals. */
function ghostSnake(floor: Floor, links: readonly Cell[]): TemplateResult {
  const middle = (cell: Cell): [number, number] => [
    columnOf(floor.columns, cell) + 0.5,
    rowOf(floor.columns, cell) + 0.5,
  ];
  const strokes = links.flatMap((cell, at) =>
    [links[at - 1], links[at + 1]].map((next) =>
      next === undefined ? '' : `M${middle(cell).join(' ')}${HALF_STEPS[floor.wayTo(cell, next)]}`,
    ),
  );
  const [x, y] = middle(links[0]!);
  return html`<svg class="ghost-snake" viewBox="0 0 ${floor.columns} ${floor.rows}">
    <path d=${strokes.join('')} />
    <circle cx=${x} cy=${y} r="0.4" />
  </svg>`;
}

const grounds = new WeakMap<Board, readonly string[]>();

export function mazeBoard(frame: Frame<Maze>, ghosts: readonly Maze[]): TemplateResult {
  const { level, foods } = frame.view;
  if (!grounds.has(level)) grounds.set(level, ground(level));
  const [cells, floor] = [[...grounds.get(level)!], floorOf(level)];
  for (const { cell, digit } of foods) cells[cell] = foodCell(digit);
  const exit = level.cells.indexOf(EXIT);
  if (exit >= 0 && foods.length === 0) cells[exit] += ' open';
  return snakeBoard(
    frame,
    floor,
    { cells, skin },
    'drawn',
    ghosts.map(({ snakes }) => ghostSnake(floor, snakes[0].links)),
  );
}
