import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import { skinOf } from '../../ui/text-grid';
import type { Floor } from '../snakes/ends';
import { SNAKE_CSS, drawSnakeBoard } from '../snakes/picture';
import { type Cell, columnOf, type Direction, DIRECTIONS, rowOf } from '../snakes/rules/grid';
import {
  adjacent,
  ONE_WAYS,
  beyond,
  type Board,
  cellsWith,
  crossesEdge,
  EXIT,
  GATE,
  PLATE,
  PORTALS,
  rowsOf,
  WALL,
} from './rules/board';
import { doorsOf, type Maze } from './rules/game';
import css from './skin.css?inline';
import './maze.css';

export const skin = skinOf(SNAKE_CSS + css);

/** The sides on which the cell lies at the board's edge, and leads round it. */
function gaps(board: Board, cell: Cell): string {
  const isGap = (way: Direction): boolean =>
    crossesEdge(board, cell, way) && board.cells[adjacent(board, cell, way)] !== WALL;
  return DIRECTIONS.filter(isGap)
    .map((way) => ` gap-${way}`)
    .join('');
}

/** All that lies still. The snake and the food are left out. */
export function ground(board: Board): string[] {
  return board.cells.map((glyph, cell) => {
    if (glyph === WALL) return '#wall';
    if (PORTALS.includes(glyph)) return `${glyph}portal portal-${glyph}`;
    if (glyph === EXIT) return '$exit';
    // Equal cells are drawn as one, and each of these needs a frame of its own.
    const apart = cell % 2 === 0 ? '' : ' odd';
    if (glyph === PLATE) return `=plate${apart}${gaps(board, cell)}`;
    if (glyph === GATE) return `%gate${apart}${gaps(board, cell)}`;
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

/** A cell that a hint or a review points at. */
export interface Pointer {
  readonly cell: Cell;
  readonly look: 'good' | 'bad';
}

/** Frames over the text: round each plate and gate that the snake covers, and round a cell pointed at. */
function frames(maze: Maze, gates: readonly Cell[], pointer: Pointer | undefined): unknown {
  const { level, snakes } = maze;
  const covered = [...level.plates, ...gates].filter((cell) => snakes[0].links.includes(cell));
  const all = [
    ...covered.map((cell) => ({ cell, look: 'covered' })),
    ...(pointer ? [pointer] : []),
  ];
  if (all.length === 0) return nothing;
  return html`<svg class="frames" viewBox="0 0 ${level.columns} ${rowsOf(level)}">
    ${all.map(({ cell, look }) => {
      const x = columnOf(level.columns, cell);
      const y = rowOf(level.columns, cell);
      return svg`<rect class=${look} x=${x + 0.05} y=${y + 0.05} width="0.9" height="0.9" rx="0.2" />`;
    })}
  </svg>`;
}

/** What lies still is worked out once for a level, and not at each step. */
const backdrops = new WeakMap<Board, { cells: readonly string[]; gates: readonly Cell[] }>();

export function drawMaze(
  frame: Frame<Maze>,
  ghosts: readonly Maze[],
  pointer: Pointer | undefined,
): TemplateResult {
  const { level, foods } = frame.view;
  if (!backdrops.has(level))
    backdrops.set(level, { cells: ground(level), gates: cellsWith(level, GATE) });
  const { cells: backdrop, gates } = backdrops.get(level)!;
  const cells = [...backdrop];
  const floor = floorOf(level);
  const open = doorsOf(frame.view);
  for (const { cell, digit } of foods) cells[cell] = foodCell(digit);
  const exit = level.cells.indexOf(EXIT);
  if (exit >= 0 && open.exit) cells[exit] += ' open';
  if (open.gates) for (const gate of gates) cells[gate] += ' open';
  return drawSnakeBoard(frame, floor, { cells, skin }, 'drawn', [
    ghosts.map(({ snakes }) => ghostSnake(floor, snakes[0].links)),
    frames(frame.view, gates, pointer),
  ]);
}
