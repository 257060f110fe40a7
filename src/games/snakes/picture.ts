import { html, type TemplateResult } from 'lit';
import type { Arena } from './rules/arena';
import { cellsOutside, directionTo, isEdge } from './rules/grid';
import { settings } from '../../data/settings';
import { prefersStill } from '../../platform/screen';
import type { Frame } from '../../play/frame';
import { type Picture, skinOf } from '../../ui/text-grid';
import { LOOKS } from './looks';
import css from './skin.css?inline';

/** A snake dies in this many stages, from its head to its tail. */
export const STAGES = 24;
/** Steps shorter than this are smooth as they are. */
const SHORTEST_GLIDE_MS = 40;

export const skin = skinOf(css);
/** The class of a link that is joined on that side, by direction. */
const SIDES = 'nesw';

const backdrops = new Map<string, readonly string[]>();

function backdrop({ size, walled }: Arena): readonly string[] {
  const key = `${size} ${walled}`;
  const cells =
    backdrops.get(key) ??
    cellsOutside(size).map((cell) => (walled && isEdge(size, cell) ? '#wall' : ' '));
  backdrops.set(key, cells);
  return cells;
}

function drawSnake(cells: string[], frame: Frame<Arena>, seat: number, glides: boolean): void {
  const { view, previous, next, events, outcome, moved } = frame;
  const { links, heading, standing } = view.snakes[seat]!;
  const { head, link, colour } = LOOKS[seat]!;
  const isDead = view.hits.length > 0 && outcome?.winner !== seat;
  const death = (index: number): string =>
    moved ? `dead dies dies-${Math.floor(index * Math.min(3, STAGES / links.length))}` : 'dead';
  // A head that glides is drawn over the rows, and the link behind it is round meanwhile.
  const isAway = glides && links[0] !== previous.snakes[seat]!.links[0];
  const state = [
    `to-${SIDES[next[seat] ?? heading]}`,
    ...events.filter((event) => event.seat === seat).map((event) => event.kind),
    standing && 'standing',
    isAway && (next[seat] === undefined ? 'away' : 'away turning'),
  ];

  let towardsHead = '';
  links.forEach((cell, index) => {
    const behind = links[index + 1];
    const back = behind === undefined ? -1 : directionTo(view.size, cell, behind);
    const tile = `${colour} link ${towardsHead} ${SIDES[back] ?? ''} ${isDead ? death(index) : ''}`;
    // Equal cells are drawn as one, which would close the seam between two upright stretches.
    const apart = back % 2 === 0 && cell % 2 === 1 ? ' odd' : '';
    cells[cell] =
      index > 0 ? link + tile + apart : `${head}${tile} head ${state.filter(Boolean).join(' ')}`;
    towardsHead = index === 0 && isAway ? '' : SIDES[(back + 2) % 4]!;
  });
}

function arenaPicture(frame: Frame<Arena>, glides: boolean): Picture {
  const { size, food, rocks, snakes, hits } = frame.view;
  const cells = [...backdrop(frame.view)];
  for (const rock of rocks) cells[rock] = '#rock';
  if (food) cells[food.cell] = `${food.digit}food`;
  snakes.forEach((_, seat) => drawSnake(cells, frame, seat, glides));
  for (const cell of hits) cells[cell] += ' hit';
  return { columns: size, cells, skin };
}

/** Until the element for motion has been fetched, snakes take plain steps. */
const mayGlide = (): boolean =>
  settings().glide && !prefersStill() && customElements.get('snake-motion') !== undefined;

export function arenaBoard(frame: Frame<Arena>): TemplateResult {
  const glides = frame.moved && frame.stepMs >= SHORTEST_GLIDE_MS && mayGlide();
  return html`<text-grid ?data-wraps=${!frame.view.walled} .picture=${arenaPicture(frame, glides)}>
    <snake-motion .frame=${frame} .glides=${glides}></snake-motion>
  </text-grid>`;
}
