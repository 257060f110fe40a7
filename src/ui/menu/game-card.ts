import { html, nothing, type TemplateResult } from 'lit';
import type { Medal } from '../../core/medals';
import { type Options, withDefaults } from '../../core/options';
import type { Achievement } from '../../data/medals';
import { SLOTS } from '../../data/slots';
import { latestTerms, type Listing } from '../../games/listing';
import { addressOf } from '../../play/address';
import type { Offer } from '../../play/modes';
import { cardOf } from './cards';
import { medalRow } from './medal-rows';

export const OTHER_SLOTS = SLOTS.filter((slot) => slot !== 'own');

export interface CardState extends Partial<Achievement> {
  /** The score of the player's own unfinished run. */
  readonly savedScore?: number;
  readonly isAssisted?: boolean;
  /** Unfinished runs of the other kinds, by their slot. */
  readonly otherRuns?: Readonly<Record<string, Offer | undefined>>;
  readonly todaysMedal?: Medal;
  readonly best?: number;
  readonly todaysBest?: number;
  readonly isDailyUnderWay?: boolean;
  readonly lastOptions?: Options;
  readonly lastOpponent?: string;
  readonly choose?: (options: Options) => void;
}

/** An empty row is there too: the page's script gives it room if such a run is stored. */
const runRow = (id: string, slot: string, buttons: TemplateResult[]): TemplateResult =>
  html`<div
    class="buttons"
    role="group"
    aria-labelledby=${id}
    data-runs="${id} ${slot}"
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
  const { blurb, preview, opponents } = cardOf(id);
  const { savedScore, isAssisted, best, bestDaily, beaten, otherRuns = {}, medal = 0 } = state;
  const ways = wayButtons(listing, state);
  const own = [
    html`<button class="good" data-go=${addressOf(id)}>Continue</button>`,
    html`<button data-go=${addressOf(id)} data-afresh>New game</button>`,
  ];
  const others = OTHER_SLOTS.map((slot) => {
    const run = otherRuns[slot];
    return runRow(
      id,
      slot,
      run ? [html`<a class="button" href=${run.address}>${run.label}</a>`] : [],
    );
  });
  const figures =
    savedScore === undefined
      ? [
          best ? `Best ${best}` : bestDaily && `Best daily ${bestDaily}`,
          beaten && `${opponents![beaten]!.name} beaten`,
        ]
      : [`Score ${savedScore}`, isAssisted && 'assisted'];

  return html`<li class="card">
    <svg class="preview" viewBox="-2 -2 84 34" aria-hidden="true">${preview}</svg>
    <div class="about">
      <h2 id=${id}><a href=${addressOf(id)}>${title}</a></h2>
      ${medalRow(medal)}
      <p class="muted">${blurb}</p>
      <p class="good standing">
        ${figures.filter(Boolean).map((figure) => html`<span>${figure}</span> `)}
      </p>
    </div>
    ${ways.length > 0 ? html`<div class="buttons ways">${ways}</div>` : nothing}
    ${runRow(id, 'own', savedScore === undefined ? [] : own)} ${others}
  </li>`;
}
