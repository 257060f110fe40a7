import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { readInOneGo } from '../../data/collection';
import { achievementIn } from '../../data/medals';
import { storeChanged } from '../../data/store';
import { watch } from '../controllers/effect';
import { PageElement } from '../element';
import type { Listing } from '../listing';
import { page } from '../pages/page';
import './daily-calendar';
import { gameHistory } from './game-history';
import { medalTotal } from './medal-rows';
import './records.css';

@customElement('records-screen')
export class RecordsScreen extends PageElement {
  @property({ attribute: false }) games!: readonly Listing[];

  constructor() {
    super();
    watch(this, () => storeChanged);
  }

  protected override render(): TemplateResult {
    return readInOneGo(() => {
      const achieved = this.games.map(({ id }) => achievementIn(id));
      return page(
        'Records',
        html`${medalTotal(achieved.map(({ medal }) => medal))}
          <div class="history">
            <daily-calendar></daily-calendar>
            ${this.games.map((listing, at) => gameHistory(listing, achieved[at]!))}
          </div>`,
      );
    });
  }
}
