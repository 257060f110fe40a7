import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { entries } from '../../data/collection';
import { type BestRun, recordLists } from '../../data/records';
import { storeChanged } from '../../data/store';
import { tallies, totalOf } from '../../data/tallies';
import { GAMES } from '../../games/list';
import { latestTerms, type Listing } from '../../games/listing';
import { watch } from '../controllers/effect';
import { PageElement } from '../element';
import { replay } from '../sharing';
import { ownTally } from '../words';
import { page } from './page';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function row({ run, score, date }: BestRun): TemplateResult {
  return html`<li class="row">
    <b>${score}</b> <small><bdi>${dates.format(date)}</bdi></small>
    <button @click=${({ target }: Event) => replay(target!, run)}>Replay</button>
  </li>`;
}

/** One list for each set of options that the game has been played with. */
function lists(listing: Listing): TemplateResult[] {
  const bySet = recordLists(latestTerms(listing));
  return [...bySet.keys()].sort().map(
    (set) =>
      html`<h2>
          ${listing.title} <small>${set.replaceAll('=', ' ').replaceAll('&', ', ')}</small>
        </h2>
        <ol class="sheet">
          ${bySet.get(set)!.map(row)}
        </ol>`,
  );
}

function standings(listing: Listing): TemplateResult[] {
  const inOrder = Object.values(latestTerms(listing).options).flatMap(({ values }) => values);
  const rows = entries(tallies, listing.id)
    .map(({ path: [, opponent = ''], data }) => ({ opponent, data }))
    .sort((a, b) => inOrder.indexOf(a.opponent) - inOrder.indexOf(b.opponent))
    .map(
      ({ opponent, data }) =>
        html`<li class="row">${opponent} <small>${ownTally(totalOf(data))}</small></li>`,
    );
  if (rows.length === 0) return [];
  return [
    html`<h2>${listing.title} <small>against the computer</small></h2>
      <ul class="sheet">
        ${rows}
      </ul>`,
  ];
}

@customElement('records-screen')
export class RecordsScreen extends PageElement {
  constructor() {
    super();
    watch(this, () => storeChanged);
  }

  protected override render(): TemplateResult {
    const all = GAMES.flatMap((listing) => [...lists(listing), ...standings(listing)]);
    const none = html`<p class="muted">Finish a game, and your five best runs will stand here.</p>`;
    return page('Best runs', all.length > 0 ? all : none);
  }
}
