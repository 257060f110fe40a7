import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { chooseOptions, lastOptions } from '../../../data/choices';
import { type LevelBest, levelBests } from '../../../data/level-bests';
import { storeChanged } from '../../../data/store';
import { watch } from '../../../ui/controllers/effect';
import { PageElement } from '../../../ui/element';
import { listOfLevels, tile, tileGroup } from '../../../ui/pages/levels';
import { page } from '../../../ui/pages/page';
import { optionButtons } from '../../../ui/play/parts';
import { latestInfo } from '../../catalog';
import { levelAt } from '../addresses';
import { allDrafts } from '../drafts';
import { LEVELS } from '../rules/game';
import { readSketch } from '../rules/text';
import { info } from '../info';
import './draft-tiles';
import { thumbnail } from './thumbnail';

export const listScreen = listOfLevels({
  title: 'Maze',
  content: html`<level-list></level-list>`,
});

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

@customElement('level-list')
export class LevelList extends PageElement {
  constructor() {
    super();
    watch(this, () => storeChanged);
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
    const own = html`<h2>Your levels</h2>
      <draft-tiles></draft-tiles>`;
    return page(
      'Maze',
      allDrafts().length > 0 ? html`${own}${groups}` : html`${groups}${own}`,
      html`<button data-go="#/editor">Editor</button>${pace}`,
    );
  }
}
