import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { readInOneGo } from '../../data/collection';
import type { Day } from '../../data/day';
import { storeChanged } from '../../data/store';
import { watch } from '../controllers/effect';
import { PageElement } from '../element';
import type { Listing } from '../listing';
import { page } from '../pages/page';
import { bestScores } from './best-scores';
import './daily-calendar';
import { gameHistory } from './game-history';
import './records.css';

@customElement('records-screen')
export class RecordsScreen extends PageElement {
  @property({ attribute: false }) games!: readonly Listing[];
  /** The day that was chosen in the calendar, if the player is coming back. */
  @property({ attribute: false }) day?: Day;

  constructor() {
    super();
    watch(this, () => storeChanged);
  }

  protected override render(): TemplateResult {
    return readInOneGo(() =>
      page(
        'Records',
        html`<div class="history">
          ${bestScores(this.games)}
          <daily-calendar .chosen=${this.day}></daily-calendar>
          ${this.games.map(gameHistory)}
        </div>`,
      ),
    );
  }
}
