// The menu as a pure template, so that the build can put it into the page.
import { html, nothing, type TemplateResult } from 'lit';
import type { Listing } from '../listing';
import { FRIENDS } from '../navigation';
import { picture } from '../picture';
import { arcadeCard, type ArcadeState, puzzleCard, type PuzzleState } from './cards';

/** What the menu shows of the stored data. */
export interface Progress {
  readonly puzzles: Readonly<Record<string, PuzzleState>>;
  readonly arcade: Readonly<Record<string, ArcadeState>>;
  readonly streak: number;
  /** Where the player stands in this week's table, if they have friends. */
  readonly place: string | undefined;
  readonly isNewPlayer: boolean;
}

/** All that the menu shows of this player, this device and this day. The page's own copy has none of it. */
export interface MenuState extends Partial<Progress> {
  readonly date?: string;
  readonly notices?: TemplateResult;
  /** What this device can do for the player, such as install the app. */
  readonly offer?: TemplateResult;
  /** Where the menu has opened inside another app, a note on that. */
  readonly note?: unknown;
}

// prettier-ignore
const NAME = picture([
  'ooo ooo ooo o @',
  'o o o   o   o o',
  'ooo ooo o   o o',
  'o o   o o   o o',
  'o o ooo ooo o o',
], { '@': 'white' }, 'banner');

/** What the state adds has its room reserved, so that nothing moves when it arrives. */
export function menuView(games: readonly Listing[], state: MenuState): TemplateResult {
  const { puzzles = {}, arcade = {}, date, streak, place, notices } = state;
  const ofTheDay = games.filter(({ card }) => card.puzzle);
  const next = ofTheDay.find(({ id }) => !puzzles[id]?.isDone);
  const news = next ? `Today's puzzles${date ? `, ${date}` : ''}` : 'New puzzles at midnight';
  return html`<main class="page menu">
    <header>
      <h1 tabindex="-1">${NAME}<span class="spoken">ASCII</span> Arcade</h1>
      ${state.offer}
    </header>
    ${state.note}
    <div class="today">
      <p class="rule">
        <span>${news}</span>${streak ? html`<span class="streak">Streak ${streak}</span>` : nothing}
      </p>
      ${ofTheDay.map((game) => puzzleCard(game, puzzles[game.id], game === next))}
    </div>
    <div class="arcade">
      <div class="rule">
        <h2>Arcade</h2>
        ${notices}
      </div>
      <ul class="cards">
        ${games.filter(({ card }) => !card.puzzle).map((game) => arcadeCard(game, arcade[game.id]))}
      </ul>
    </div>
    <footer>
      <div class="buttons">
        <button data-go=${FRIENDS}>Friends<i data-place=${place ?? nothing}></i></button>
        <button data-go="#/records">Records</button>
        <button data-go="#/settings">Settings</button>
      </div>
    </footer>
  </main>`;
}
