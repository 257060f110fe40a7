import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { gatherSingleDays } from '../../data/dailies';
import { countEarlierGames } from '../../data/earlier-games';
import { achievementIn } from '../../data/medals';
import { storeChanged } from '../../data/store';
import { GAMES } from '../../games/list';
import { latestInfo } from '../../games/listing';
import { watch } from '../controllers/effect';
import { PageElement } from '../element';
import { medalTotal } from '../menu/medal-rows';
import { page } from '../pages/page';
import { keepingPlace } from '../places';
import './daily-calendar';
import { gameHistory } from './game-history';
import './records.css';

export const screenFor = keepingPlace({
  title: 'Records',
  content: html`<records-screen></records-screen>`,
});

@customElement('records-screen')
export class RecordsScreen extends PageElement {
  constructor() {
    super();
    watch(this, () => storeChanged);
  }

  protected override render(): TemplateResult {
    gatherSingleDays();
    GAMES.map(latestInfo).forEach(countEarlierGames);
    const achieved = GAMES.map((listing) => achievementIn(latestInfo(listing)));
    return page(
      'Records',
      html`${medalTotal(achieved.map(({ medal }) => medal))}
        <div class="history">
          <daily-calendar></daily-calendar>
          ${GAMES.map((listing, at) => gameHistory(listing, achieved[at]!))}
        </div>`,
    );
  }
}
