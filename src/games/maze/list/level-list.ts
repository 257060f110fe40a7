import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { BadInput } from '../../../core/bad-input';
import { chooseOptions, lastOptions } from '../../../data/choices';
import { type LevelBest, levelBests } from '../../../data/level-bests';
import { storeChanged } from '../../../data/store';
import { watch } from '../../../ui/controllers/effect';
import { PageElement } from '../../../ui/element';
import { levelLastUsed, listOfLevels, tile, tileGroup } from '../../../ui/pages/levels';
import { page } from '../../../ui/pages/page';
import { optionButtons } from '../../../ui/play/parts';
import { latestInfo } from '../../catalog';
import { draftAt, editorAt, levelAt, NEW_DRAFT } from '../addresses';
import { allDrafts, bestOn, type Draft } from '../drafts';
import { LEVELS } from '../rules/game';
import { isEndless, problemsOf } from '../rules/level';
import { readSketch, sketchIn } from '../rules/text';
import { info } from '../info';
import { NO_NAME } from '../words';
import { thumbnail } from './thumbnail';

export const listScreen = listOfLevels({
  title: 'Maze',
  content: html`<level-list></level-list>`,
});

/** A large board is slow to check and to draw, so only the latest drafts are listed at first. */
let draftsShown = 5;
const MORE_DRAFTS = 25;

const GROUPS = ['Room to grow', 'Round the edge', 'One way', 'Portals', 'Endless'];
const GROUP_SIZE = 6;

function builtInTile(number: number, earned?: LevelBest): TemplateResult {
  const { text, route } = LEVELS[number - 1]!;
  const sketch = readSketch(text);
  return tile({
    id: String(number),
    address: levelAt(number),
    picture: thumbnail(sketch),
    name: `${number} ${sketch.name}`,
    figures: [
      ...(earned ? [`Best ${earned.best.score}`] : []),
      ...(route ? [`Par ${route.length}`] : []),
    ],
    medal: earned?.medal ?? 0,
  });
}

function draftTile(stored: Draft): TemplateResult {
  const read = sketchIn(stored.text);
  const sketch = read instanceof BadInput ? undefined : read;
  const isPlayable = sketch && problemsOf(sketch).length === 0;
  const best = bestOn(stored, latestInfo(info.id).version);
  return tile({
    id: stored.id,
    address: isPlayable ? draftAt(stored.id, isEndless(sketch)) : editorAt(stored.id),
    picture: sketch && thumbnail(sketch),
    name: sketch?.name || NO_NAME,
    figures: [best ? `Best ${best.score}` : isPlayable ? 'No result yet' : 'Draft'],
    medal: 0,
  });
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
      ${rest > 0 ? html`<li><button @click=${this.showMore}>${Math.min(rest, MORE_DRAFTS)} more</button></li>` : nothing}
      <li><a class="new" href=${editorAt(NEW_DRAFT)}>Draw a level</a></li>
    </ul>`;
  }

  protected override render(): TemplateResult {
    const byLevel = levelBests(info.id);
    const tiles = LEVELS.map((_, at) => builtInTile(at + 1, byLevel.get(at + 1)));
    const groups = Array.from({ length: Math.ceil(tiles.length / GROUP_SIZE) }, (_, group) =>
      tileGroup(
        GROUPS[group] ?? 'More levels',
        tiles.slice(group * GROUP_SIZE, (group + 1) * GROUP_SIZE),
      ),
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
