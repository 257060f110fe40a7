import { html, nothing, type TemplateResult } from 'lit';
import type { Medal } from '../../core/medals';
import { type Options, withDefaults } from '../../core/options';
import type { Save } from '../../data/saves';
import { latestInfo, titleOf } from '../../games/catalog';
import { addressOf } from '../../play/address';
import type { Listing } from '../listing';
import type { Link } from '../navigation';
import { medalRow } from './medal-rows';

/** What the menu shows of the player's progress in one game. */
export interface CardState {
  readonly medal: Medal;
  /** The words under the game's name, such as `Best 410`. */
  readonly figures: readonly string[];
  /** The player's own unfinished run. */
  readonly ownRun: Save | undefined;
  readonly otherRuns: readonly Link[];
  /** How today's game has gone, once it has been played. */
  readonly todaysResult: string | undefined;
  readonly todaysMedal: Medal;
  readonly isDailyUnderWay: boolean;
  readonly lastOptions: Options;
  readonly lastOpponent: string | undefined;
  choose(options: Options): void;
}

export type CardStates = Readonly<Record<string, CardState>>;

export const picture = (preview: unknown): TemplateResult =>
  html`<svg class="preview" viewBox="-2 -2 84 34" aria-hidden="true">${preview}</svg>`;

function wayButtons({ id, card }: Listing, state?: CardState): TemplateResult[] {
  const last = state?.lastOptions ?? withDefaults(latestInfo(id).options);
  return Object.entries(card.contest?.ways(last, state?.lastOpponent) ?? {}).map(
    ([label, options]) =>
      html`<button data-go=${addressOf(id, { options })} @click=${() => state?.choose(options)}>
        ${label}
      </button>`,
  );
}

const ownRunRow = (id: string, { run }: Save): TemplateResult =>
  html`<div class="buttons" role="group" aria-labelledby=${id}>
    <button class="good" data-go=${addressOf(id, { options: run.options })}>Continue</button>
    <button data-go=${addressOf(id)} data-afresh>New game</button>
  </div>`;

/** The rows' container is drawn even when empty, since the page's script gives it room in advance. */
function runRows(id: string, state?: CardState): TemplateResult {
  const links = state?.otherRuns.map(
    ({ label, address }) => html`<a class="button" href=${address}>${label}</a>`,
  );
  return html`<div data-runs=${id}>${state?.ownRun && ownRunRow(id, state.ownRun)}${links}</div>`;
}

/** A game that stands on another's card. */
const guest = ({ id, card }: Listing, state?: CardState): TemplateResult =>
  html`<div class="guest">
      <button id=${id} data-go=${card.lead!.more}>${titleOf(id)}</button>
      ${medalRow(state?.medal ?? 0)}
    </div>
    ${runRows(id, state)}`;

export function gameCard(
  listing: Listing,
  guests: readonly Listing[],
  states: CardStates,
): TemplateResult {
  const { id, card } = listing;
  const state = states[id];
  const ways = wayButtons(listing, state);
  return html`<li class="card">
    ${picture(card.preview)}
    <div class="about">
      <h2 id=${id}><a href=${addressOf(id)}>${titleOf(id)}</a></h2>
      ${medalRow(state?.medal ?? 0)}
      <p class="muted">${card.blurb}</p>
      <p class="good standing">${state?.figures.map((figure) => html`<span>${figure}</span> `)}</p>
    </div>
    ${ways.length > 0 ? html`<div class="buttons ways">${ways}</div>` : nothing}
    ${runRows(id, state)} ${guests.map((other) => guest(other, states[other.id]))}
  </li>`;
}
