// The menu as a pure template, so that the build can put it into the page.
import { html, nothing, type TemplateResult } from 'lit';
import { DAILY_GAMES, GAMES } from '../../games/list';
import type { Listing } from '../../games/listing';
import { addressOf, TODAY } from '../../play/address';
import { cardOf } from './cards';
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

function dailyStatus({ todaysBest, isDailyUnderWay }: CardState): string {
  if (isDailyUnderWay) return 'continue';
  if (todaysBest === undefined) return 'new today';
  return todaysBest.score > 0 ? `best ${todaysBest.score}` : 'played';
}

function dailyLink({ id, title }: Listing, state: CardState = {}): TemplateResult {
  const { todaysMedal } = state;
  return html`<a class="button" href=${addressOf(id, { daily: TODAY })}>
    <span
      ><span class="spoken">Daily</span> ${title}
      ${todaysMedal ? spokenCoin(todaysMedal) : nothing}</span
    >
    <small>${dailyStatus(state)}</small>
  </a>`;
}

function leadLink({ id, title }: Listing, state: CardState = {}, teaser = ''): TemplateResult {
  const { todaysMedal, todaysBest, isDailyUnderWay } = state;
  return html`<a class="lead-game" href=${addressOf(id, { daily: TODAY })}>
    ${picture(cardOf(id).preview)}
    <span>
      <b
        ><span class="spoken">Daily</span> ${title}
        ${todaysMedal ? spokenCoin(todaysMedal) : nothing}</b
      >
      <small>${teaser}</small>
      <small>${dailyStatus(state)}</small>
    </span>
    <span class="button ${todaysBest && !isDailyUnderWay ? '' : 'primary'}">Play</span>
  </a>`;
}

const [LEAD, ...OTHER_DAILIES] = DAILY_GAMES as [Listing, ...Listing[]];

const installHelp = html`<p class="notice">
  To install: tap Share, then Add to Home Screen. Records made in Safari do not carry over to the
  installed app: use Export and Import in Settings. Safari deletes them after seven days without a
  visit.
</p>`;

/** What the state adds has its room reserved, so that nothing moves when it arrives. */
export function menuView({
  cards = {},
  teaser,
  date,
  streak,
  notices,
  install,
  needsInstallHelp,
}: MenuState): TemplateResult {
  return html`<main class="page menu">
    <header>
      <h1 tabindex="-1"><span aria-hidden="true">@ooo</span> ASCII Arcade</h1>
      ${medalTotal(GAMES.map(({ id }) => cards[id]?.medal ?? 0))}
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
      ${leadLink(LEAD, cards[LEAD.id], teaser)}
      <div class="buttons">${OTHER_DAILIES.map((game) => dailyLink(game, cards[game.id]))}</div>
    </section>
    <ul class="cards">
      ${GAMES.filter(({ id }) => !cardOf(id).host).map((listing) => gameCard(listing, cards))}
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
