// The menu as a pure template, so that the build can put it into the page.
import { html, nothing, type TemplateResult } from 'lit';
import { DAILY_GAMES, titleOf } from '../../games/catalog';
import { addressOf, TODAY } from '../../play/address';
import type { Listing } from '../listing';
import { type CardState, type CardStates, gameCard, picture } from './game-card';
import { medalTotal, spokenCoin } from './medal-rows';

/** All that the menu shows of this player and this device. The page's own copy has none of it. */
export interface MenuState {
  readonly cards?: CardStates;
  /** What the day's leading game is like. */
  readonly teaser?: string;
  readonly date?: string;
  readonly streak?: number;
  readonly notices?: TemplateResult;
  /** Present while the browser offers to install the app. */
  readonly install?: () => void;
  readonly needsInstallHelp?: boolean;
}

const dailyStatus = (state?: CardState): string =>
  state?.isDailyUnderWay ? 'continue' : (state?.todaysResult ?? 'new today');

function dailyLink(id: string, state?: CardState): TemplateResult {
  const todaysMedal = state?.todaysMedal;
  return html`<a class="button" href=${addressOf(id, { daily: TODAY })}>
    <span
      ><span class="spoken">Daily</span> ${titleOf(id)}
      ${todaysMedal ? spokenCoin(todaysMedal) : nothing}</span
    >
    <small>${dailyStatus(state)}</small>
  </a>`;
}

function leadLink({ id, card }: Listing, state?: CardState, teaser = ''): TemplateResult {
  const { todaysMedal, todaysResult, isDailyUnderWay } = state ?? {};
  return html`<a class="lead-game" href=${addressOf(id, { daily: TODAY })}>
    ${picture(card.preview)}
    <span>
      <b
        ><span class="spoken">Daily</span> ${titleOf(id)}
        ${todaysMedal ? spokenCoin(todaysMedal) : nothing}</b
      >
      <small>${teaser}</small>
      <small>${dailyStatus(state)}</small>
    </span>
    <span class="button ${todaysResult && !isDailyUnderWay ? '' : 'primary'}">Play</span>
  </a>`;
}

const installHelp = html`<p class="notice">
  To install: tap Share, then Add to Home Screen. Records made in Safari do not carry over to the
  installed app: use Export and Import in Settings. Safari deletes them after seven days without a
  visit.
</p>`;

/** What the state adds has its room reserved, so that nothing moves when it arrives. */
export function menuView(
  games: readonly Listing[],
  { cards = {}, teaser, date, streak, notices, install, needsInstallHelp }: MenuState,
): TemplateResult {
  const lead = games.find(({ card }) => card.lead)!;
  const otherDailies = DAILY_GAMES.filter((id) => id !== lead.id);
  const guestsOf = ({ id }: Listing): Listing[] => (lead.card.lead?.host === id ? [lead] : []);
  return html`<main class="page menu">
    <header>
      <h1 tabindex="-1"><span aria-hidden="true">@ooo</span> ASCII Arcade</h1>
      ${medalTotal(games.map(({ id }) => cards[id]?.medal ?? 0))}
      <div class="news">
        ${notices}
        <p class="muted tagline">Small games, drawn in text.</p>
        ${install ? html`<button @click=${install}>Install</button>` : nothing}
      </div>
    </header>
    <section class="daily">
      <h2>
        Today <small>${date}</small>
        ${streak ? html`<span class="good">Streak ${streak}</span>` : nothing}
      </h2>
      ${leadLink(lead, cards[lead.id], teaser)}
      <div class="buttons">${otherDailies.map((id) => dailyLink(id, cards[id]))}</div>
    </section>
    <ul class="cards">
      ${games.filter((game) => game !== lead).map((game) => gameCard(game, guestsOf(game), cards))}
    </ul>
    <footer>
      <div class="buttons">
        <button data-go="#/records">Records</button>
        <button data-go="#/open">Open link</button>
        <button data-go="#/settings">Settings</button>
      </div>
      ${needsInstallHelp ? installHelp : nothing}
    </footer>
  </main>`;
}
