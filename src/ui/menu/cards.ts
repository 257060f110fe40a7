// The menu's two sorts of card. Neither changes its size with what it shows.
import { html, type TemplateResult } from 'lit';
import type { Medal } from '../../core/medals';
import { titleOf } from '../../games/catalog';
import { addressOf, TODAY } from '../../play/address';
import type { Listing } from '../listing';
import { spokenCoin } from '../medals';
import type { Link } from '../navigation';

/** What the menu shows of the player's progress in one game. */
interface Progress {
  readonly medal: Medal;
  /** A day's result or a saved run, shown in place of the line that says what the game is. */
  readonly news: string | undefined;
}

export interface ArcadeState extends Progress {
  readonly best: string | undefined;
}

export interface PuzzleState extends Progress {
  readonly kindName: string | undefined;
  /** The result's place among friends. */
  readonly place: string | undefined;
  /** Play, Continue or Result. */
  readonly button: Link;
  readonly isDone: boolean;
}

const line = ({ card }: Listing, news: unknown, coin?: unknown): TemplateResult =>
  html`<p class=${news ? '' : 'muted'}>${coin} ${news ?? card.blurb}</p>`;

const withPlace = ({ news, place }: PuzzleState): unknown =>
  place ? html`${news}, <span class="place">${place}</span>` : news;

export function puzzleCard(
  listing: Listing,
  state: PuzzleState | undefined,
  isNext: boolean,
): TemplateResult {
  const { id, card } = listing;
  const { label, address } = state?.button ?? {
    label: 'Play',
    address: addressOf(id, { daily: TODAY }),
  };
  return html`<section class="card puzzle ${card.ink}" aria-labelledby=${id}>
    ${card.picture}
    <div class="name">
      <h2 id=${id}>${titleOf(id)}</h2>
      <small>${state?.kindName}</small>
    </div>
    ${line(listing, state && withPlace(state), spokenCoin(state?.medal ?? 0))}
    <div class="buttons">
      <button class=${isNext ? 'primary' : 'key'} data-go=${address}>${label}</button>
      <button data-go=${card.puzzle!.more}>More</button>
    </div>
  </section>`;
}

export const arcadeCard = (listing: Listing, state: ArcadeState | undefined): TemplateResult =>
  html`<li class="card ${listing.card.ink}">
    ${listing.card.picture}
    <div class="name">
      <h3><a href=${addressOf(listing.id)}>${titleOf(listing.id)}</a></h3>
      <span class="best">${state?.best}</span> ${spokenCoin(state?.medal ?? 0)}
    </div>
    ${line(listing, state?.news)}
  </li>`;
