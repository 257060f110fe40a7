// The menu's two sorts of card. Neither changes its size with what it shows.
import { html, type TemplateResult } from 'lit';
import type { Medal } from '../../core/medals';
import { titleOf } from '../../games/catalog';
import { addressOf, TODAY } from '../../play/address';
import type { Listing } from '../listing';
import { spokenCoin } from '../medals';
import type { Link } from '../navigation';

/** What the menu shows of the player's progress in one game. */
export interface CardState {
  readonly medal: Medal;
  /** A result or a saved run, shown in place of the line that says what the game is. */
  readonly news: string | undefined;
}

export interface PuzzleState extends CardState {
  readonly kindName: string | undefined;
  /** The result's place among friends. */
  readonly place: string | undefined;
  /** Play, Continue or Result. */
  readonly button: Link;
  readonly isDone: boolean;
}

const preview = ({ card }: Listing): TemplateResult =>
  html`<svg class="preview" viewBox="-2 -2 84 34" aria-hidden="true">${card.preview}</svg>`;

const coinOf = (state?: CardState): unknown => spokenCoin(state?.medal ?? 0);

const line = ({ card }: Listing, news: unknown, isGood: boolean, coin?: unknown): TemplateResult =>
  html`<p class=${isGood ? 'good' : 'muted'}>${coin} ${news ?? card.blurb}</p>`;

const withPlace = ({ news, place }: PuzzleState): unknown =>
  place ? html`${news}, <span class="place">${place}</span>` : news;

export function puzzleCard(
  listing: Listing,
  state: PuzzleState | undefined,
  thumbnail: unknown,
  isNext: boolean,
): TemplateResult {
  const { id, card } = listing;
  const { label, address } = state?.button ?? {
    label: 'Play',
    address: addressOf(id, { daily: TODAY }),
  };
  return html`<section class="card puzzle" aria-labelledby=${id}>
    <div class="small-board">${thumbnail ?? preview(listing)}</div>
    <div class="name">
      <h2 id=${id}>${titleOf(id)}</h2>
      <small>${state?.kindName}</small>
    </div>
    ${line(listing, state && withPlace(state), Boolean(state?.medal), coinOf(state))}
    <div class="buttons">
      <button class=${isNext ? 'primary' : ''} data-go=${address}>${label}</button>
      <button data-go=${card.puzzle!.more}>More</button>
    </div>
  </section>`;
}

export const arcadeCard = (listing: Listing, state: CardState | undefined): TemplateResult =>
  html`<li class="card">
    ${preview(listing)}
    <div class="name">
      <h3><a href=${addressOf(listing.id)}>${titleOf(listing.id)}</a></h3>
      ${coinOf(state)}
    </div>
    ${line(listing, state?.news, Boolean(state?.news))}
  </li>`;
