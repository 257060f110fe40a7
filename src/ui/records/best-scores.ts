// The table with which the records open, as on a cabinet: one line for each game.
import { html, type TemplateResult } from 'lit';
import { better } from '../../core/game';
import { MEDAL_NAMES } from '../../core/medals';
import type { Achievement } from '../../data/medals';
import { recordLists } from '../../data/records';
import { latestInfo } from '../../games/catalog';
import type { Listing } from '../listing';
import { fourCoins, nameOf } from '../medals';
import { resultWords } from '../result-words';

/** A puzzle's courses differ too much for one best, so it has that of its dailies. */
function bestWords({ id, card }: Listing, { bestDaily, beaten }: Achievement): string {
  if (beaten) return `${card.contest!.opponents[beaten]!.name} beaten`;
  const game = latestInfo(id);
  const records = card.puzzle ? [] : [...recordLists(id).values()].map(([best]) => best!);
  const best = records.reduce((a, b) => better(game, a, b), bestDaily);
  return best.score > 0 ? resultWords(game, best) : '-';
}

function scoreRow(listing: Listing, achieved: Achievement): TemplateResult {
  const { medal } = achieved;
  return html`<li class=${listing.card.ink}>
    <p class="leader">
      <b>${latestInfo(listing.id).title}</b> <span>${bestWords(listing, achieved)}</span>
    </p>
    <span class="coins"
      >${fourCoins(medal)}<span class="spoken">${medal ? nameOf(medal) : 'No medal'}</span></span
    >
  </li>`;
}

export function bestScores(
  games: readonly Listing[],
  achieved: readonly Achievement[],
): TemplateResult {
  const medals = achieved.reduce((sum, { medal }) => sum + medal, 0);
  const rows = games.map((listing, at) => ({ listing, row: scoreRow(listing, achieved[at]!) }));
  const rowsOf = (arePuzzles: boolean): unknown =>
    rows.flatMap(({ listing, row }) => (Boolean(listing.card.puzzle) === arePuzzles ? row : []));
  return html`<section class="best-scores">
    <div class="rule">
      <h2>Best scores</h2>
      <p class="total">${medals} of ${games.length * MEDAL_NAMES.length} medals</p>
    </div>
    <ul>
      ${rowsOf(false)}${rowsOf(true)}
    </ul>
  </section>`;
}
