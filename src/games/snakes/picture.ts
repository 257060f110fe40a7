import { html, type TemplateResult } from 'lit';
import type { Arena } from './rules/arena';
import { cellsOutside, type Direction, directionTo, isEdge } from './rules/grid';
import type { Frame } from '../../play/frame';
import { type Picture, skinOf } from '../../ui/text-grid';
import { LOOKS } from './looks';
import css from './skin.css?inline';

const skin = skinOf(css);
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

function arenaPicture({ view: arena, next, events }: Frame<Arena>): Picture {
  const { size, food } = arena;
  const cells = [...backdrop(arena)];
  for (const rock of arena.rocks) cells[rock] = '#rock';
  if (food) cells[food.cell] = `${food.digit}food`;

  arena.snakes.forEach(({ links, heading, standing }, seat) => {
    const { head, link, colour } = LOOKS[seat]!;
    const side = (direction: Direction): string => SIDES[direction]!;
    const effects = events.filter((event) => event.seat === seat).map((event) => event.kind);
    const state = `${effects.join(' ')} ${standing ? 'standing' : ''}`;
    let towardsHead = '';
    links.forEach((cell, index) => {
      const behind = links[index + 1];
      const back = behind === undefined ? -1 : directionTo(size, cell, behind);
      const joints = `${colour} link ${towardsHead} ${back < 0 ? '' : side(back)}`;
      // Equal cells are drawn as one, which would close the seam between two upright stretches.
      const apart = back % 2 === 0 && cell % 2 === 1 ? ' odd' : '';
      cells[cell] =
        index > 0
          ? link + joints + apart
          : `${head}${joints} head to-${side(next[seat] ?? heading)} ${state}`;
      towardsHead = side((back + 2) % 4);
    });
  });

  for (const cell of arena.hits) cells[cell] += ' hit';
  return { columns: size, cells, skin };
}

export function arenaBoard(frame: Frame<Arena>): TemplateResult {
  return html`<text-grid
    ?data-wraps=${!frame.view.walled}
    .picture=${arenaPicture(frame)}
  ></text-grid>`;
}
