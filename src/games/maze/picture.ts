import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import type { Advice } from '../../play/guide';
import type { Floor } from '../snakes/ends';
import { drawSnakeBoard } from '../snakes/picture';
import { floorOf, foodCell, ground, skin } from '../snakes/ground';
import { headOf } from '../snakes/rules/body';
import { type Cell, columnOf, type Direction, opposite, rowOf } from '../snakes/rules/grid';
import { beyond } from '../snakes/rules/board';
import { type Board, cellsWith, EXIT, GATE } from '../snakes/rules/glyphs';
import { doorsOf, type Maze } from './rules/game';
import './maze.css';

const HALF_STEPS = ['v-.5', 'h.5', 'v.5', 'h-.5'];

const middleOf = ({ columns }: Floor, cell: Cell): [number, number] => [
  columnOf(columns, cell) + 0.5,
  rowOf(columns, cell) + 0.5,
];

/** Each cell reaches half-way towards its neighbours, which also works at edges and portals. */
const pathThrough = (floor: Floor, cells: readonly Cell[]): string =>
  cells
    .slice(1)
    .map((cell, at) => {
      const way = floor.wayTo(cells[at]!, cell);
      const [from, to] = [cells[at]!, cell].map((one) => middleOf(floor, one).join(' '));
      return `M${from}${HALF_STEPS[way]}M${to}${HALF_STEPS[opposite(way)]}`;
    })
    .join('');

function ghostSnake(floor: Floor, links: readonly Cell[]): TemplateResult {
  const [x, y] = middleOf(floor, links[0]!);
  return html`<svg class="ghost-snake" viewBox="0 0 ${floor.columns} ${floor.rows}">
    <path d=${pathThrough(floor, links.toReversed())} />
    <circle cx=${x} cy=${y} r="0.4" />
  </svg>`;
}

/** A route often crosses itself, so only its next steps are drawn. */
const STEPS_SHOWN = { better: 10, own: 6 };

function cellsAlong({ level, snakes }: Maze, ways: readonly Direction[]): Cell[] {
  const cells = [headOf(snakes[0])];
  for (const way of ways) cells.push(beyond(level, cells.at(-1)!, way));
  return cells;
}

/** A frame round each plate and gate that the snake covers, and the routes of a hint or a review. */
function overlay(maze: Maze, gates: readonly Cell[], advice: Advice<Maze> | undefined): unknown {
  const { level, snakes } = maze;
  const covered = [...level.plates, ...gates].filter((cell) => snakes[0].links.includes(cell));
  if (covered.length === 0 && !advice) return nothing;
  const floor = floorOf(level);
  const better = cellsAlong(maze, advice?.better.slice(0, STEPS_SHOWN.better) ?? []);
  const own = cellsAlong(maze, advice?.own.slice(0, STEPS_SHOWN.own) ?? []);
  const frame = (cell: Cell | undefined, look: string): unknown => {
    if (cell === undefined) return nothing;
    const [x, y] = middleOf(floor, cell);
    return svg`<rect class=${look} x=${x - 0.45} y=${y - 0.45} width="0.9" height="0.9" />`;
  };
  const viewBox = `0 0 ${floor.columns} ${floor.rows}`;
  return html`<svg class="routes" viewBox=${viewBox}>
      <path class="own" d=${pathThrough(floor, own)} />
      <path class="better" d=${pathThrough(floor, better)} /></svg
    ><svg class="frames" viewBox=${viewBox}>
      ${covered.map((cell) => frame(cell, 'covered'))} ${frame(own[1], 'bad')}
      ${frame(advice?.kind === 'undo' ? headOf(advice.to.snakes[0]) : better[1], 'good')}
    </svg>`;
}

/** What lies still is worked out once for a level, and not at each step. */
const backdrops = new WeakMap<Board, { cells: readonly string[]; gates: readonly Cell[] }>();

export function drawMaze(
  frame: Frame<Maze>,
  ghosts: readonly Maze[],
  advice: Advice<Maze> | undefined,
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
    overlay(frame.view, gates, advice),
  ]);
}
