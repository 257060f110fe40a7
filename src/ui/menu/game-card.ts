import { html, nothing, type TemplateResult } from 'lit';
import { type Options, withDefaults } from '../../core/options';
import { type Card, latestTerms, type Listing } from '../../games/listing';
import { addressOf } from '../../play/address';

const CARDS = import.meta.glob<Card>('../../games/*/card.ts', { eager: true, import: 'default' });
const cardOf = (id: string): Card => CARDS[`../../games/${id}/card.ts`]!;

export interface CardState {
  /** The score of the player's own unfinished run. */
  readonly savedScore?: number;
  readonly isAssisted?: boolean;
  /** An unfinished daily game or challenge. */
  readonly otherRuns?: readonly { readonly label: string; readonly address: string }[];
  readonly best?: number;
  readonly dailyBest?: number;
  readonly lastOptions?: Options;
  readonly lastOpponent?: string;
  readonly choose?: (options: Options) => void;
}

/** An empty row is there too: the page's script gives it room if such a run is stored. */
const runRow = (id: string, kind: 'own' | 'other', buttons: TemplateResult[]): TemplateResult =>
  html`<div
    class="buttons"
    role="group"
    aria-labelledby=${id}
    data-runs="${id} ${kind}"
    ?data-filled=${buttons.length > 0}
  >
    ${buttons}
  </div>`;

function wayButtons(
  listing: Listing,
  { lastOptions, lastOpponent, choose }: CardState,
): TemplateResult[] {
  const ways =
    cardOf(listing.id).ways?.(
      lastOptions ?? withDefaults(latestTerms(listing).options),
      lastOpponent,
    ) ?? {};
  return Object.entries(ways).map(
    ([label, options]) =>
      html`<button data-go=${addressOf(listing.id, { options })} @click=${() => choose?.(options)}>
        ${label}
      </button>`,
  );
}

export function gameCard(listing: Listing, state: CardState = {}): TemplateResult {
  const { id, title } = listing;
  const { blurb, preview } = cardOf(id);
  const { savedScore, isAssisted, best, otherRuns = [] } = state;
  const ways = wayButtons(listing, state);
  const own = [
    html`<button class="good" data-go=${addressOf(id)}>Continue</button>`,
    html`<button data-go=${addressOf(id)} data-afresh>New game</button>`,
  ];
  const others = otherRuns.map(
    ({ label, address }) => html`<a class="button" href=${address}>${label}</a>`,
  );
  const figures = [
    savedScore !== undefined && `Score ${savedScore}`,
    isAssisted && 'assisted',
    best && `Best ${best}`,
  ];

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
    ${runRow(id, 'own', savedScore === undefined ? [] : own)} ${runRow(id, 'other', others)}
  </li>`;
}
