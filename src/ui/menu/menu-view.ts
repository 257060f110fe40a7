// The menu as a pure template, so that the build can put it into the page.
import { html, nothing, type TemplateResult } from 'lit';
import type { Listing } from '../listing';
import { FRIENDS } from '../navigation';
import { arcadeCard, type CardState, puzzleCard, type PuzzleState } from './cards';

/** What the menu shows of the stored data. */
export interface Progress {
  readonly puzzles: Readonly<Record<string, PuzzleState>>;
  readonly arcade: Readonly<Record<string, CardState>>;
  readonly streak: number;
  /** Where the player stands in this week's table, if they have friends. */
  readonly place: string | undefined;
  readonly isNewPlayer: boolean;
}

/** All that the menu shows of this player, this device and this day. The page's own copy has none of it. */
export interface MenuState extends Partial<Progress> {
  readonly date?: string;
  /** Today's boards in small, by game. */
  readonly thumbnails?: Readonly<Record<string, unknown>>;
  readonly notices?: TemplateResult;
  /** What this device can do for the player, such as install the app. */
  readonly offer?: TemplateResult;
  /** Where the menu has opened inside another app, a note on that. */
  readonly note?: unknown;
}

/** What the state adds has its room reserved, so that nothing moves when it arrives. */
export function menuView(games: readonly Listing[], state: MenuState): TemplateResult {
  const { puzzles = {}, arcade = {}, thumbnails = {}, date, streak, place, notices } = state;
  const ofTheDay = games.filter(({ card }) => card.puzzle);
  const next = ofTheDay.find(({ id }) => !puzzles[id]?.isDone);
  const news = next
    ? `Today's puzzles${date ? `, ${date}` : ''}`
    : 'Both done. New ones at midnight.';
  return html`<main class="page menu">
    <header>
      <h1 tabindex="-1"><span aria-hidden="true">@ooo</span> ASCII Arcade</h1>
      ${streak ? html`<p class="streak">Streak ${streak}</p>` : nothing}
      <div class="news">
        ${notices}
        <p class="muted tagline">${news}</p>
        ${state.offer}
      </div>
    </header>
    ${state.note}
    <div class="puzzles">
      ${ofTheDay.map((game) => puzzleCard(game, puzzles[game.id], thumbnails[game.id], game === next))}
    </div>
    <h2 class="muted">Arcade</h2>
    <ul class="cards">
      ${games.filter(({ card }) => !card.puzzle).map((game) => arcadeCard(game, arcade[game.id]))}
    </ul>
    <footer>
      <div class="buttons">
        <button data-go=${FRIENDS} data-place=${place ?? nothing}>Friends</button>
        <button data-go="#/records">Records</button>
        <button data-go="#/settings">Settings</button>
      </div>
    </footer>
  </main>`;
}
