import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { gatherSingleDays } from '../../data/dailies';
import { countEarlierGames } from '../../data/earlier-games';
import { medalIn } from '../../data/medals';
import { storeChanged } from '../../data/store';
import { GAMES } from '../../games/list';
import { latestTerms } from '../../games/listing';
import { watch } from '../controllers/effect';
import { PageElement } from '../element';
import { medalTotal } from '../medals';
import { page } from '../pages/page';
import './daily-calendar';
import { gameHistory } from './game-history';
import './records.css';

@customElement('records-screen')
export class RecordsScreen extends PageElement {
  constructor() {
    super();
    watch(this, () => storeChanged);
  }

  protected override render(): TemplateResult {
    gatherSingleDays();
    GAMES.map(latestTerms).forEach(countEarlierGames);
    const medals = GAMES.map((listing) => medalIn(latestTerms(listing)));
    return page(
      'Records',
      html`${medalTotal(medals)}
        <div class="history">
          <daily-calendar></daily-calendar>
          ${GAMES.map((listing, at) => gameHistory(listing, medals[at]!))}
        </div>`,
    );
  }
}
