import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { counted } from '../../core/plural';
import { FIRST_WEEK, weekdayOf } from '../../core/week';
import { gamesOfDay } from '../../data/courses';
import { dailyMedal, dayRecord, daysPlayed, isPlayed } from '../../data/dailies';
import { type Day, dayAt, daysOfWeek, numberOf, shiftDay, today } from '../../data/day';
import { storeChanged } from '../../data/store';
import { longestStreak, streakOn } from '../../data/streak';
import { followDay } from '../controllers/day';
import { watch } from '../controllers/effect';
import { LightElement } from '../element';
import { coin, nameOf } from '../medals';
import { emit } from '../navigation';
import { dayWords, formatDay } from '../dates';
import { dayRow } from './day-row';

const WEEKDAYS = daysOfWeek(FIRST_WEEK).map((day) => formatDay(day, { weekday: 'narrow' }));

const TURNS = [
  ['Previous year', '<<', -12],
  ['Previous month', '<', -1],
  ['Next month', '>', 1],
  ['Next year', '>>', 12],
] as const;

function firstOfMonth(day: Day, monthsOn = 0): Day {
  const date = new Date(day);
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsOn));
}

function daysOfMonth(day: Day): Day[] {
  const first = firstOfMonth(day);
  return Array.from({ length: 31 }, (_, days) => shiftDay(first, days)).filter(
    (one) => firstOfMonth(one) === first,
  );
}

const ARROW_DAYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

function streakWords(played: ReturnType<typeof daysPlayed>): string {
  const days = streakOn(today(), played);
  return `Streak ${counted(days, 'day', 'days')}, longest ${longestStreak(played)}`;
}

/** A month of dailies, and the results of one of its days. */
@customElement('daily-calendar')
export class DailyCalendar extends LightElement {
  /** It is undefined for today, which moves on at midnight. */
  @property({ attribute: false }) chosen?: Day;

  constructor() {
    super();
    watch(this, () => storeChanged);
    followDay(this);
    // A held arrow key would ask more of the history than Safari allows, so this waits for its end.
    this.addEventListener('keyup', () => this.remember());
  }

  private choose(day: Day): void {
    this.chosen = day < today() ? day : undefined;
  }

  /** The history keeps the chosen day, so that Back from a past day's game returns to it. */
  private remember(): void {
    emit(this, 'remember', { address: location.hash, snapshot: { day: this.chosen } });
  }

  private turnTo(first: Day): void {
    this.choose(first === firstOfMonth(today()) ? today() : first);
  }

  /** The days are one stop for Tab, and the arrows move among them. */
  private async onKey(event: KeyboardEvent): Promise<void> {
    const days = ARROW_DAYS[event.key];
    if (!days) return;
    event.preventDefault();
    this.choose(shiftDay(this.chosen ?? today(), days));
    await this.updateComplete;
    this.querySelector<HTMLElement>('.days [aria-pressed=true]')!.focus();
  }

  private dayButton(day: Day, isChosen: boolean): TemplateResult {
    const games = gamesOfDay(day);
    const results = games.map((game) => dayRecord(game, day)).filter(isPlayed);
    const medal = Math.max(...games.map((game) => dailyMedal(game, day)));
    const date = new Date(day);
    const played = `${results.length} of ${games.length} played`;
    return html`<button
      class="bare"
      tabindex=${isChosen ? 0 : -1}
      aria-pressed=${isChosen}
      aria-current=${day === today() ? 'date' : nothing}
      aria-label="${date.getUTCDate()}, ${played}${medal ? `, ${nameOf(medal)}` : ''}"
      ?disabled=${day > today()}
      ?data-in-streak=${results.some(({ onTheDay }) => onTheDay)}
      data-marks=${'.'.repeat(medal ? 0 : results.length)}
      .style=${`grid-column:${weekdayOf(day) + 1}`}
      @click=${() => this.choose(day)}
    >
      ${date.getUTCDate()}${medal ? coin(medal) : nothing}
    </button>`;
  }

  protected override render(): TemplateResult {
    const day = this.chosen ?? today();
    const played = daysPlayed();
    const isLatest = firstOfMonth(day) === firstOfMonth(today());
    const turns = TURNS.map(
      ([name, sign, months]) =>
        html`<button
          class="bare"
          aria-label=${name}
          aria-disabled=${months > 0 && isLatest}
          data-sign=${sign}
          @click=${() => this.turnTo(firstOfMonth(day, months))}
        ></button>`,
    );
    return html`<section>
      <div class="rule">
        <h2>Dailies</h2>
        <p>${played.size > 0 ? streakWords(played) : 'Play one to start a streak'}</p>
      </div>
      <div class="months" @click=${this.remember}>
        ${turns.slice(0, 2)}
        <h3 aria-live="polite">
          <bdi>${formatDay(day, { month: 'short', year: 'numeric' })}</bdi>
        </h3>
        ${turns.slice(2)}
      </div>
      <div class="days" @click=${this.remember} @keydown=${this.onKey}>
        ${WEEKDAYS.map((letter) => html`<small aria-hidden="true">${letter}</small>`)}
        ${daysOfMonth(day).map((one) => this.dayButton(one, one === day))}
      </div>
      <h3>
        <bdi>${dayWords(day)}</bdi>
        ${day < today() && !played.has(numberOf(day)) ? html`<small>Too late for the streak</small>` : nothing}
      </h3>
      ${gamesOfDay(day).map((game) => dayRow(day, game))}
    </section>`;
  }
}
