// What the lists of Maze's levels and of Feathers' courses share.
import { html, type TemplateResult } from 'lit';
import type { Medal } from '../../core/medals';
import { spokenCoin } from '../medals';
import { keepingPlace } from '../keeping-place';
import type { Screen, ScreenFor } from '../screen';
import './levels.css';

/** The id of the tile whose level the player has just used. */
let lastUsed: string | undefined;

export function noteUsed(id: string | undefined): void {
  lastUsed = id;
}

export const levelLastUsed = (): string | undefined => lastUsed;

/** A list as the player left it, but with the level in view that they have used since. */
export function listOfLevels(list: Screen): ScreenFor {
  const placeKept = keepingPlace(() => list, { always: true });
  return async (route, pacing) => {
    const screen = await placeKept(route, pacing);
    return {
      ...screen,
      arrive() {
        screen.arrive?.();
        const tiles = [...document.querySelectorAll<HTMLElement>('[data-level]')];
        const used = tiles.find(({ dataset }) => dataset.level === lastUsed);
        used?.focus({ preventScroll: true });
        used?.scrollIntoView({ block: 'nearest' });
        noteUsed(undefined);
      },
    };
  };
}

interface Tile {
  readonly id: string;
  readonly address: string;
  readonly picture: unknown;
  readonly name: string;
  /** Each is kept on one line. */
  readonly figures: readonly string[];
  readonly medal: Medal;
}

export const tile = ({ id, address, picture, name, figures, medal }: Tile): TemplateResult =>
  html`<li>
    <a href=${address} data-level=${id}>
      ${picture}
      <bdi>${name}</bdi>
      <small>${figures.map((figure) => html`<span>${figure}</span> `)}</small>
      ${spokenCoin(medal)}
    </a>
  </li>`;

export const tileGroup = (title: string, tiles: unknown): TemplateResult =>
  html`<h2 class="rule">${title}</h2>
    <ul class="levels">
      ${tiles}
    </ul>`;
