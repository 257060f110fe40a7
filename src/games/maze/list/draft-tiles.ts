import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { BadInput } from '../../../core/bad-input';
import { lastOptions } from '../../../data/choices';
import { storeChanged } from '../../../data/store';
import { watch } from '../../../ui/controllers/effect';
import { LightElement } from '../../../ui/element';
import { levelLastUsed, tile } from '../../../ui/pages/levels';
import { latestInfo } from '../../catalog';
import { draftAt, editorAt, NEW_DRAFT } from '../addresses';
import { allDrafts, bestOn, type Draft } from '../drafts';
import { info } from '../info';
import { isEndless, problemsOf } from '../rules/level';
import { sketchIn } from '../rules/text';
import { NO_NAME } from '../words';
import { thumbnail } from './thumbnail';

/** A large board is slow to check and to draw, so only the latest drafts are listed at first. */
let draftsShown = 5;
const MORE_DRAFTS = 25;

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

/** The player's own levels, and the way to draw another. */
@customElement('draft-tiles')
export class DraftTiles extends LightElement {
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

  protected override render(): TemplateResult {
    const drafts = allDrafts();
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
}
