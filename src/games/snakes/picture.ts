import { html, type TemplateResult } from 'lit';
import type { Arena } from './rules/arena';
import { cellsOutside, directionTo, isEdge } from './rules/grid';
import { settings } from '../../data/settings';
import { prefersStill } from '../../platform/screen';
import type { Frame } from '../../play/frame';
import { type Picture, skinOf } from '../../ui/text-grid';
import { LOOKS } from './looks';
import type { Floor, Snakes } from './ends';
import css from './skin.css?inline';
import './snake-motion';

/** Steps shorter than this are smooth as they are. */
const SHORTEST_GLIDE_MS = 40;

/** The style sheet of every board with a snake on it. */
export const SNAKE_CSS = css;
const arenaSkin = skinOf(SNAKE_CSS);

/** The class of a link that is joined on that side, by direction. */
const SIDES = 'nesw';

const backdrops = new Map<string, readonly string[]>();

function backdrop({ grid, walled }: Arena): readonly string[] {
  const key = `${grid.columns} ${grid.rows} ${walled}`;
  const cells =
    backdrops.get(key) ??
    cellsOutside(grid).map((cell) => (walled && isEdge(grid, cell) ? '#wall' : ' '));
  backdrops.set(key, cells);
  return cells;
}

function drawSnake(
  cells: string[],
  frame: Frame<Snakes>,
  floor: Floor,
  seat: number,
  glides: boolean,
): void {
  const { view, previous, planned, events, outcome } = frame;
  const { links, heading, standing } = view.snakes[seat]!;
  const { head, link, colour } = LOOKS[seat]!;
  const look = view.hits.length > 0 && outcome?.winner !== seat ? `${colour} dead` : colour;
  // A head that glides is drawn over the rows.
  const isAway = glides && links[0] !== previous.snakes[seat]!.links[0];
  const state = [
    `to-${SIDES[planned[seat] ?? heading]}`,
    ...events.filter((event) => event.seat === seat).map((event) => event.kind),
    standing && 'standing',
    isAway && (planned[seat] === undefined ? 'away' : 'away turning'),
  ];

  let towardsHead = '';
  links.forEach((cell, index) => {
    const behind = links[index + 1];
    const back = behind === undefined ? -1 : floor.wayTo(cell, behind);
    // Equal cells are drawn as one, which would close the seam between two upright stretches.
    const apart = back % 2 === 0 && cell % 2 === 1 ? ' odd' : '';
    cells[cell] =
      index > 0
        ? `${link}${look} link ${towardsHead} ${SIDES[back] ?? ''}${apart}`
        : `${head}${look} head ${state.filter(Boolean).join(' ')}`;
    towardsHead = SIDES[(back + 2) % 4]!;
  });
}

const mayGlide = (): boolean => settings().glide && !prefersStill();

/** A start screen's words lie over a board that fills the screen, and have to keep clear of its first food. */
function hasLowFood({ phase }: Frame, { columns, rows }: Floor, cells: readonly string[]): boolean {
  if (phase !== 'ready' || columns === rows) return false;
  return cells.findIndex((cell) => cell.endsWith('food')) >= cells.length / 2;
}

/** Draws the snakes into the cells. What lies `under` them is no part of the text. */
export function drawSnakeBoard(
  frame: Frame<Snakes>,
  floor: Floor,
  { cells, skin }: { cells: string[] } & Pick<Picture, 'skin'>,
  edge: 'wall' | 'open' | 'drawn',
  under?: unknown,
): TemplateResult {
  const glides = frame.moved && frame.stepMs >= SHORTEST_GLIDE_MS && mayGlide();
  frame.view.snakes.forEach((_, seat) => drawSnake(cells, frame, floor, seat, glides));
  for (const cell of frame.view.hits) cells[cell] += ' hit';
  return html`<text-grid
    data-edge=${edge}
    ?data-low-food=${hasLowFood(frame, floor, cells)}
    .picture=${{ columns: floor.columns, cells, skin }}
  >
    ${under}<snake-motion .frame=${frame} .floor=${floor} .glides=${glides}></snake-motion>
  </text-grid>`;
}

export function drawArena(frame: Frame<Arena>): TemplateResult {
  const { grid, food, rocks, walled } = frame.view;
  const cells = [...backdrop(frame.view)];
  for (const rock of rocks) cells[rock] = '#rock';
  if (food) cells[food.cell] = `${food.digit}food`;
  const floor = { ...grid, wayTo: directionTo.bind(null, grid) };
  return drawSnakeBoard(frame, floor, { cells, skin: arenaSkin }, walled ? 'wall' : 'open');
}
