import { html, nothing, type TemplateResult } from 'lit';
import { type Options, withDefaults } from '../../core/options';
import { latestRules, type Listing } from '../../games/listing';
import { addressOf } from '../../play/address';

export interface CardState {
  /** The score of the player's own unfinished run. */
  readonly savedScore?: number;
  /** An unfinished daily game or challenge. */
  readonly otherRuns?: readonly { readonly label: string; readonly address: string }[];
  readonly best?: number;
  readonly dailyBest?: number;
  readonly lastOptions?: Options;
  readonly choose?: (options: Options) => void;
}

function runButtons(id: string, { savedScore, otherRuns = [] }: CardState): unknown[] {
  const links = otherRuns.map(
    ({ label, address }) => html`<a class="button" href=${address}>${label}</a>`,
  );
  if (savedScore === undefined) return links;
  const own = html`<button class="good" data-go=${addressOf(id)}>Continue</button>
    <button data-go=${addressOf(id)} data-afresh>New game</button>`;
  return [own, ...links];
}

function wayButtons(listing: Listing, { lastOptions, choose }: CardState): TemplateResult[] {
  const ways = listing.ways?.(lastOptions ?? withDefaults(latestRules(listing).options)) ?? {};
  return Object.entries(ways).map(
    ([label, options]) =>
      html`<button data-go=${addressOf(listing.id, { options })} @click=${() => choose?.(options)}>
        ${label}
      </button>`,
  );
}

export function gameCard(listing: Listing, state: CardState = {}): TemplateResult {
  const { id, title, blurb, preview } = listing;
  const { savedScore, best } = state;
  const [runs, ways] = [runButtons(id, state), wayButtons(listing, state)];
  const figures = [savedScore !== undefined && `Score ${savedScore}`, best && `Best ${best}`];

  return html`<li class="card">
    <svg class="preview" viewBox="-2 -2 54 54" aria-hidden="true">${preview}</svg>
    <div class="about">
      <h2 id=${id}><a href=${addressOf(id)}>${title}</a></h2>
      <p class="muted">${blurb}</p>
      <p class="good standing">
        ${figures.filter(Boolean).map((figure) => html`<span>${figure}</span> `)}
      </p>
    </div>
    ${ways.length > 0 ? html`<div class="buttons ways">${ways}</div>` : nothing}
    <div class="buttons runs" role="group" aria-labelledby=${id} ?data-filled=${runs.length > 0}>
      ${runs}
    </div>
  </li>`;
}
