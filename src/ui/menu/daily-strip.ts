import { html, nothing, type TemplateResult } from 'lit';
import { addressOf } from '../../play/address';
import { dayResult } from '../../play/daily';
import { today } from '../../play/day';
import { streakOn } from '../../play/streak';
import { CARDS } from './cards';

/** Today's challenges, each with the day's best, and the streak. */
export function dailyStrip(): TemplateResult {
  const daily = today();
  const streak = streakOn(daily, (day) =>
    CARDS.some(({ game }) => dayResult(game, day).read()?.onTheDay),
  );
  const links = CARDS.filter((card) => card.hasDaily).map(({ game, title }) => {
    const best = dayResult(game, daily).read()?.best;
    return html`<a class="button" href=${addressOf(game.id, { options: null, seed: null, daily })}>
      <span><span class="spoken">Daily</span> ${title}</span>
      <small>${best === undefined ? 'new today' : `best ${best}`}</small>
    </a>`;
  });
  return html`<section class="daily">
    <h2>
      Daily challenge ${streak > 0 ? html`<span class="good">Streak ${streak}</span>` : nothing}
    </h2>
    <div class="buttons">${links}</div>
  </section>`;
}
