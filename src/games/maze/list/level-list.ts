import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { WEEKDAYS } from '../../../core/week';
import { type LevelBest, levelBests } from '../../../data/bests';
import { storeChanged } from '../../../data/store';
import { watch } from '../../../ui/controllers/effect';
import { PageElement } from '../../../ui/element';
import { listOfLevels, tile, tileGroup } from '../../../ui/pages/levels';
import { page } from '../../../ui/pages/page';
import { picture } from '../../../ui/picture';
import { savedRunLinks } from '../../../ui/saved-runs';
import { SNAKE_LEGEND } from '../../legends';
import { levelAt, newLevelAt } from '../addresses';
import { allDrafts } from '../drafts';
import { CHAPTERS, ENDLESS, PLAIN } from '../path';
import { LEVELS } from '../rules/game';
import { readBoard } from '../rules/text';
import { info, KIND_NAMES, type KindName, WEEK } from '../info';
import { wayBack } from '../way-back';
import './draft-tiles';
import { thumbnail } from './thumbnail';

export const listScreen = listOfLevels({
  title: 'Maze',
  content: html`<level-list></level-list>`,
});

/** The glyphs that each kind of level is about. Making a level for its picture would be slow. */
const EMBLEMS: Readonly<Record<KindName, string>> = {
  order: '357',
  gaps: '# #',
  arrows: '^>v',
  portals: 'A A',
  gate: '= %',
  tangle: 'A>A',
  plates: '==%',
};

const kindTile = (kind: KindName, weekday: number): TemplateResult =>
  tile({
    id: kind,
    address: newLevelAt(kind),
    picture: picture([` ${EMBLEMS[kind]} `], SNAKE_LEGEND, 'emblem'),
    name: KIND_NAMES[kind],
    figures: [`${WEEKDAYS[weekday]}s`],
    medal: 0,
  });

function builtInTile(number: number, earned?: LevelBest): TemplateResult {
  const { text, route } = LEVELS[number - 1]!;
  const board = readBoard(text);
  return tile({
    id: String(number),
    address: levelAt(number),
    picture: thumbnail(board),
    name: `${number} ${board.name}`,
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
    const groups = [
      ...[...CHAPTERS, PLAIN, ENDLESS].map(({ title, levels }) =>
        tileGroup(
          title,
          levels.map((number) => builtInTile(number, byLevel.get(number))),
        ),
      ),
      tileGroup('A new level of any kind', WEEK.map(kindTile)),
    ];
    const own = html`<h2 class="rule">Your levels</h2>
      <draft-tiles></draft-tiles>`;
    return page(
      'Maze',
      [
        savedRunLinks(info.id, wayBack),
        ...(allDrafts().length > 0 ? [own, groups] : [groups, own]),
      ],
      html`<button data-go="#/editor">Editor</button>`,
    );
  }
}
