// The table with which the records open, as on a cabinet: one line for each variant.
import { html, type TemplateResult } from 'lit';
import { better, type Result } from '../../core/game';
import { MEDAL_NAMES } from '../../core/medals';
import { variantOf, variantsOf } from '../../core/options';
import { type Achievement, achievementIn } from '../../data/medals';
import { recordLists } from '../../data/records';
import { latestInfo } from '../../games/catalog';
import type { Listing } from '../listing';
import { fourCoins, nameOf } from '../medals';
import { resultWords } from '../result-words';

/** A line of the table: a game, or its variant. */
interface Line extends Achievement {
  readonly listing: Listing;
  readonly variant: string | undefined;
}

function linesOf(listing: Listing): Line[] {
  const { options } = latestInfo(listing.id);
  return variantsOf(options)
    .map((chosen) => variantOf(options, chosen))
    .map((variant) => ({ listing, variant, ...achievementIn(listing.id, variant) }));
}

/** A puzzle's courses differ too much for one best, so it has that of its dailies. */
function bestWords({ listing: { id, card }, variant, bestDaily, beaten }: Line): string {
  if (beaten) return `${card.contest!.opponents[beaten]!.name} beaten`;
  const game = latestInfo(id);
  const best = [...(card.puzzle ? [] : recordLists(id).values())]
    .map(([first]) => first!)
    .filter(({ run }) => variantOf(game.options, run.options) === variant)
    .reduce<Result>((a, b) => better(game, a, b), bestDaily);
  return best.score > 0 ? resultWords(game, best) : '-';
}

function scoreRow(line: Line): TemplateResult {
  const { listing, variant, medal } = line;
  return html`<li class=${listing.card.ink}>
    <p class="leader">
      <b>${variant ?? latestInfo(listing.id).title}</b> <span>${bestWords(line)}</span>
    </p>
    <span class="coins"
      >${fourCoins(medal)}<span class="spoken">${medal ? nameOf(medal) : 'No medal'}</span></span
    >
  </li>`;
}

export function bestScores(games: readonly Listing[]): TemplateResult {
  const isPuzzle = ({ card }: Listing): number => Number(Boolean(card.puzzle));
  const lines = games.toSorted((a, b) => isPuzzle(a) - isPuzzle(b)).flatMap(linesOf);
  const medals = lines.reduce((sum, { medal }) => sum + medal, 0);
  return html`<section class="best-scores">
    <div class="rule">
      <h2>Best scores</h2>
      <p class="total">${medals} of ${lines.length * MEDAL_NAMES.length} medals</p>
    </div>
    <ul>
      ${lines.map(scoreRow)}
    </ul>
  </section>`;
}
