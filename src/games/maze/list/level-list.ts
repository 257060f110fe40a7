import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BadInput } from '../../../core/bad-input';
import { chooseOptions, lastOptions } from '../../../data/choices';
import { storeChanged } from '../../../data/store';
import { watch } from '../../../ui/controllers/effect';
import { PageElement } from '../../../ui/element';
import { spokenCoin } from '../../../ui/menu/medal-rows';
import { page } from '../../../ui/pages/page';
import { keepingPlace } from '../../../ui/places';
import { optionButtons } from '../../../ui/play/parts';
import { latestInfo } from '../../catalog';
import { draftAt, editorAt, levelAt, NEW_DRAFT } from '../addresses';
import { allDrafts, bestOn, sketchIn } from '../drafts';
import { type LevelBest, levelBests } from '../progress';
import { LEVELS } from '../rules/game';
import { isEndless, problemsOf } from '../rules/level';
import { readSketch } from '../rules/text';
import { info } from '../info';
import { NO_NAME } from '../words';
import './level-list.css';
import { thumbnail } from './thumbnail';

export const listScreen = keepingPlace(
  { title: 'Maze', content: html`<level-list></level-list>` },
  { always: true },
);

const GROUPS = ['Room to grow', 'Round the edge', 'One way', 'Portals', 'Endless'];
const GROUP_SIZE = 6;

function builtInTile(number: number, earned?: LevelBest): TemplateResult {
  const { text, route } = LEVELS[number - 1]!;
  const sketch = readSketch(text);
  const figures = [earned && `Best ${earned.best.score}`, route && `Par ${route.length}`];
  return html`<li>
    <a href=${levelAt(number)}>
      ${thumbnail(sketch)}
      <b>${number} ${sketch.name}</b>
      <small>${figures.map((figure) => figure && html`<span>${figure}</span> `)}</small>
      ${earned?.medal ? spokenCoin(earned.medal) : nothing}
    </a>
  </li>`;
}

function draftTile(stored: ReturnType<typeof allDrafts>[number]): TemplateResult {
  const read = sketchIn(stored.text);
  const sketch = read instanceof BadInput ? undefined : read;
  const isPlayable = sketch && problemsOf(sketch).length === 0;
  const best = bestOn(stored, latestInfo(info.id).version);
  return html`<li>
    <a href=${isPlayable ? draftAt(stored.id, isEndless(sketch)) : editorAt(stored.id)}>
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
      <ul class="levels">
        ${drafts.map(draftTile)}
        <li><a class="new" href=${editorAt(NEW_DRAFT)}>Draw a level</a></li>
      </ul>`;
    return page(
      'Maze',
      drafts.length > 0 ? html`${own}${groups}` : html`${groups}${own}`,
      html`<button data-go="#/editor">Editor</button>${pace}`,
    );
  }
}
