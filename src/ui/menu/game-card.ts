import { html, nothing, type TemplateResult } from 'lit';
import type { Result } from '../../core/game';
import type { Medal } from '../../core/medals';
import { type Options, withDefaults } from '../../core/options';
import type { Achievement } from '../../data/medals';
import { GAMES } from '../../games/list';
import { latestInfo, type Listing } from '../../games/listing';
import { addressOf } from '../../play/address';
import type { Offer } from '../../play/modes';
import { cardOf } from './cards';
import { medalRow } from './medal-rows';

export interface CardState extends Partial<Achievement> {
  /** The score of the player's own unfinished run. */
  readonly savedScore?: number;
  readonly isAssisted?: boolean;
  /** Unfinished runs of the other kinds. */
  readonly otherRuns?: readonly Offer[];
  readonly todaysMedal?: Medal;
  readonly best?: Result;
  readonly levelsDone?: string;
  readonly todaysBest?: Result;
  readonly isDailyUnderWay?: boolean;
  readonly lastOptions?: Options;
  readonly lastOpponent?: string;
  readonly choose?: (options: Options) => void;
}

export type CardStates = Readonly<Record<string, CardState>>;

export const picture = (preview: unknown): TemplateResult =>
  html`<svg class="preview" viewBox="-2 -2 84 34" aria-hidden="true">${preview}</svg>`;

function wayButtons(
  listing: Listing,
  { lastOptions, lastOpponent, choose }: CardState,
): TemplateResult[] {
  const ways =
    cardOf(listing.id).ways?.(
      lastOptions ?? withDefaults(latestInfo(listing).options),
      lastOpponent,
    ) ?? {};
  return Object.entries(ways).map(
    ([label, options]) =>
      html`<button data-go=${addressOf(listing.id, { options })} @click=${() => choose?.(options)}>
        ${label}
      </button>`,
  );
}

/** It is there with no run too: the page's script gives it room for those that are stored. */
function runRows(id: string, { savedScore, otherRuns = [] }: CardState): TemplateResult {
  const own = html`<div class="buttons" role="group" aria-labelledby=${id}>
    <button class="good" data-go=${addressOf(id)}>Continue</button>
    <button data-go=${addressOf(id)} data-afresh>New game</button>
  </div>`;
  // prettier-ignore
  return html`<div data-runs=${id}>${savedScore === undefined ? nothing : own}${otherRuns.map(
    ({ label, address }) => html`<a class="button" href=${address}>${label}</a>`,
  )}</div>`;
}

function figures(id: string, state: CardState): unknown[] {
  const { savedScore, isAssisted, best, bestDaily, beaten, levelsDone } = state;
  if (savedScore !== undefined) return [`Score ${savedScore}`, isAssisted && 'assisted'];
  return [
    best ? `Best ${best.score}` : bestDaily?.score && `Best daily ${bestDaily.score}`,
    levelsDone,
    beaten && `${cardOf(id).opponents![beaten]!.name} beaten`,
  ];
}

/** A game that stands on another's card. */
const guest = ({ id, title }: Listing, state: CardState = {}): TemplateResult =>
  html`<div class="guest">
      <button id=${id} data-go=${addressOf(id)}>${title}</button>
      ${medalRow(state.medal ?? 0)}
    </div>
    ${runRows(id, state)}`;

export function gameCard(listing: Listing, states: CardStates): TemplateResult {
  const { id, title } = listing;
  const { blurb, preview } = cardOf(id);
  const state = states[id] ?? {};
  const ways = wayButtons(listing, state);
  const guests = GAMES.filter((other) => cardOf(other.id).host === id);
  return html`<li class="card">
    ${picture(preview)}
    <div class="about">
      <h2 id=${id}><a href=${addressOf(id)}>${title}</a></h2>
      ${medalRow(state.medal ?? 0)}
      <p class="muted">${blurb}</p>
      <p class="good standing">
        ${figures(id, state)
          .filter(Boolean)
          .map((figure) => html`<span>${figure}</span> `)}
      </p>
    </div>
    ${ways.length > 0 ? html`<div class="buttons ways">${ways}</div>` : nothing}
    ${runRows(id, state)} ${guests.map((other) => guest(other, states[other.id]))}
  </li>`;
}
