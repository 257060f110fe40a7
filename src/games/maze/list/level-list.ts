import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { BadInput } from '../../../core/bad-input';
import { chooseOptions, lastOptions } from '../../../data/choices';
import { storeChanged } from '../../../data/store';
import { watch } from '../../../ui/controllers/effect';
import { PageElement } from '../../../ui/element';
import { spokenCoin } from '../../../ui/menu/medal-rows';
import { page } from '../../../ui/pages/page';
import { keepingPlace } from '../../../ui/places';
import { optionButtons } from '../../../ui/play/parts';
import type { ScreenFor } from '../../../ui/screen';
import { latestInfo } from '../../catalog';
import { draftAt, editorAt, levelAt, NEW_DRAFT } from '../addresses';
import { allDrafts, bestOn, type Draft } from '../drafts';
import { type LevelBest, levelBests } from '../progress';
import { LEVELS } from '../rules/game';
import { isEndless, problemsOf } from '../rules/level';
import { readSketch, sketchIn } from '../rules/text';
import { info } from '../info';
import { NO_NAME } from '../words';
import { levelLastUsed, noteUsed } from './last-used';
import './level-list.css';
import { thumbnail } from './thumbnail';

const placeKept = keepingPlace(
  { title: 'Maze', content: html`<level-list></level-list>` },
  { always: true },
);

/** The list as the player left it, but with the level in view that they have used since. */
export const listScreen: ScreenFor = async (route, pacing) => {
  const screen = await placeKept(route, pacing);
  return {
    ...screen,
    arrive() {
      screen.arrive?.();
      const tiles = [...document.querySelectorAll<HTMLElement>('[data-level]')];
      const used = tiles.find(({ dataset }) => dataset.level === levelLastUsed());
      used?.focus({ preventScroll: true });
      used?.scrollIntoView({ block: 'nearest' });
      noteUsed(undefined);
    },
  };
};

/** A large board is slow to check and to draw, so only the latest drafts are listed at first. */
let draftsShown = 5;
const MORE_DRAFTS = 24;

const GROUPS = ['Room to grow', 'Round the edge', 'One way', 'Portals', 'Endless'];
const GROUP_SIZE = 6;

function builtInTile(number: number, earned?: LevelBest): TemplateResult {
  const { text, route } = LEVELS[number - 1]!;
  const sketch = readSketch(text);
  const figures = [earned && `Best ${earned.best.score}`, route && `Par ${route.length}`];
  return html`<li>
    <a href=${levelAt(number)} data-level=${number}>
      ${thumbnail(sketch)}
      <b>${number} ${sketch.name}</b>
      <small>${figures.map((figure) => figure && html`<span>${figure}</span> `)}</small>
      ${earned?.medal ? spokenCoin(earned.medal) : nothing}
    </a>
  </li>`;
}

function draftTile(stored: Draft): TemplateResult {
  const read = sketchIn(stored.text);
  const sketch = read instanceof BadInput ? undefined : read;
  const isPlayable = sketch && problemsOf(sketch).length === 0;
  const best = bestOn(stored, latestInfo(info.id).version);
  return html`<li>
    <a
      href=${isPlayable ? draftAt(stored.id, isEndless(sketch)) : editorAt(stored.id)}
      data-level=${stored.id}
    >
      ${sketch && thumbnail(sketch)}
      <b><bdi>${sketch?.name || NO_NAME}</bdi></b>
      <small>${best ? `Best ${best.score}` : isPlayable ? 'No result yet' : 'Draft'}</small>
    </a>
  </li>`;
}

@customElement('level-list')
export class LevelList extends PageElement {
  constructor() {
    super();
    watch(this, () => storeChanged);
  }

  private async showMore(): Promise<void> {
    const firstNew = draftsShown;
    draftsShown += MORE_DRAFTS;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelectorAll<HTMLElement>('[data-level]')[firstNew]?.focus();
  }

  private ownTiles(drafts: readonly Draft[]): TemplateResult {
    draftsShown = Math.max(draftsShown, drafts.findIndex(({ id }) => id === levelLastUsed()) + 1);
    const { pace } = lastOptions(latestInfo(info.id));
    const tiles = drafts
      .slice(0, draftsShown)
      .map((one) => guard([one.id, one.text, one.bests, pace], () => draftTile(one)));
    const rest = drafts.length - tiles.length;
    return html`<ul class="levels">
      ${tiles}
      ${rest > 0 ? html`<li><button @click=${this.showMore}>${rest} more</button></li>` : nothing}
      <li><a class="new" href=${editorAt(NEW_DRAFT)}>Draw a level</a></li>
    </ul>`;
  }

  protected override render(): TemplateResult {
    const byLevel = levelBests();
    const tiles = LEVELS.map((_, at) => builtInTile(at + 1, byLevel.get(at + 1)));
    const groups = Array.from(
      { length: Math.ceil(tiles.length / GROUP_SIZE) },
      (_, group) =>
        html`<h2>${GROUPS[group] ?? 'More levels'}</h2>
          <ul class="levels">
            ${tiles.slice(group * GROUP_SIZE, (group + 1) * GROUP_SIZE)}
          </ul>`,
    );
    const game = latestInfo(info.id);
    const pace = optionButtons({ pace: game.options.pace! }, lastOptions(game), (options) =>
      chooseOptions(game, options),
    );
    const drafts = allDrafts();
    const own = html`<h2>Your levels</h2>
      ${this.ownTiles(drafts)}`;
    return page(
      'Maze',
      drafts.length > 0 ? html`${own}${groups}` : html`${groups}${own}`,
      html`<button data-go="#/editor">Editor</button>${pace}`,
    );
  }
}
