import { html, nothing, type TemplateResult } from 'lit';
import { addressOf } from '../../play/address';
import { dayResult } from '../../play/daily';
import { today } from '../../play/day';
import { streakOn } from '../../play/streak';
import { type Card, CARDS } from './cards';

const DAILIES = CARDS.filter((card) => card.hasDaily);

function dailyLink({ game, title }: Card): TemplateResult {
  const address = (): string => addressOf(game.id, { options: null, seed: null, daily: today() });
  // Midnight may have passed since the menu was drawn.
  const renew = (event: Event): string =>
    ((event.currentTarget as HTMLAnchorElement).href = address());
  const best = dayResult(game, today()).read()?.best;
  return html`<a class="button" href=${address()} @click=${renew}>
    <span><span class="spoken">Daily</span> ${title}</span>
    <small>${best === undefined ? 'new today' : best > 0 ? `best ${best}` : 'played'}</small>
  </a>`;
}

/** Today's challenges, each with the day's best, and the streak. */
export function dailyStrip(): TemplateResult {
  const streak = streakOn(today(), (day) =>
    DAILIES.some(({ game }) => dayResult(game, day).read()?.onTheDay),
  );
  return html`<section class="daily">
    <h2>
      Daily challenge ${streak > 0 ? html`<span class="good">Streak ${streak}</span>` : nothing}
    </h2>
    <div class="buttons">${DAILIES.map(dailyLink)}</div>
  </section>`;
}
