import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { readInOneGo } from '../../data/collection';
import { type Day, daysOfWeek, mondayOf, shiftDay, today } from '../../data/day';
import { weeksPlayed } from '../../data/friends/friends';
import { type Member, members, PLAYER, standings } from '../../data/friends/table';
import { ownWeek, resultsIn } from '../../data/friends/weeks';
import { storeChanged } from '../../data/store';
import { dayRunsOf } from '../../play/week-links';
import { followDay } from '../controllers/day';
import { watch } from '../controllers/effect';
import { dayWords } from '../dates';
import { PageElement } from '../element';
import { ownNameForm } from '../name-field';
import { page } from '../pages/page';
import { pointWords } from '../result-words';
import { shareOwn } from '../sharing';
import { editFriend } from './friend-dialog';
import './friends.css';
import { dayTable, weekTable, winners } from './tables';

const HOW_TO_BEGIN =
  "Share one of today's puzzles to a chat, and tap Add friend on the links that come back.";

const earlierWeeks = (): Day[] => weeksPlayed().filter((monday) => monday < mondayOf(today()));

/** The link of the week's latest result holds all the others. */
function shareWeekButton(): unknown {
  const monday = mondayOf(today());
  const results = dayRunsOf(ownWeek(monday), monday).filter(({ day }) => day <= today());
  const latest = results.sort((a, b) => a.day.localeCompare(b.day)).at(-1);
  if (!latest) return nothing;
  function send(): void {
    const [own] = standings([PLAYER], monday);
    const words = `ASCII Arcade: ${pointWords(own!.total)} so far in the week of ${dayWords(monday)}`;
    const byDay = own!.days.map((points) => points ?? '-').join(' ');
    shareOwn(latest!.run, (link) => `${words}\nBy day: ${byDay}\n${link}`);
  }
  return html`<div class="buttons">
    <button class="primary" @click=${send}>Share my week</button>
  </div>`;
}

@customElement('friends-screen')
export class FriendsScreen extends PageElement {
  /** An earlier week that is on show, in place of the present one. */
  @state() private chosenWeek?: Day;
  /** The parts that the player has opened or closed. What is closed is not worked out. */
  @state() private folds: Readonly<Record<string, boolean>> = {};

  constructor() {
    super();
    watch(this, () => storeChanged);
    followDay(this);
  }

  private fold(title: string, content: () => unknown, isOpenAtFirst = false): TemplateResult {
    const isOpen = this.folds[title] ?? isOpenAtFirst;
    const onToggle = ({ target }: Event): void => {
      const { open } = target as HTMLDetailsElement;
      if (open !== isOpen) this.folds = { ...this.folds, [title]: open };
    };
    return html`<details class="sheet" .open=${isOpen} @toggle=${onToggle}>
      <summary><bdi>${title}</bdi></summary>
      ${isOpen ? content() : nothing}
    </details>`;
  }

  private showWeek(monday: Day | undefined): void {
    this.chosenWeek = monday;
    this.querySelector('h1')!.focus();
  }

  private weekRow(everyone: readonly Member[], monday: Day, title: string): TemplateResult {
    return html`<button class="line earlier-week" @click=${() => this.showWeek(monday)}>
      <bdi class="muted">${title}</bdi>
      <span>${winners(everyone, monday)}</span>
    </button>`;
  }

  /** Last week's winner leads the screen on Monday, and after that for as long as the player has not played. */
  private lastWeek(everyone: readonly Member[]): unknown {
    const monday = mondayOf(today());
    const before = shiftDay(monday, -7);
    const isNews = today() === monday || resultsIn(ownWeek(monday)).length === 0;
    if (this.chosenWeek || !isNews || earlierWeeks()[0] !== before) return nothing;
    return html`<div class="sheet">${this.weekRow(everyone, before, 'Last week')}</div>`;
  }

  private tables(everyone: readonly Member[]): TemplateResult {
    const monday = this.chosenWeek ?? mondayOf(today());
    const days = daysOfWeek(monday)
      .filter((day) => day <= today())
      .reverse();
    const friendRows = (): unknown =>
      everyone.map(
        ({ friend, name, colour }) =>
          friend &&
          html`<button class="line" @click=${() => editFriend(friend, name)}>
            <bdi class="colour-${colour}">${name}</bdi> <small>Rename or remove</small>
          </button>`,
      );
    const weekRows = (): unknown =>
      earlierWeeks().map((one) => this.weekRow(everyone, one, `From ${dayWords(one)}`));
    return html`${this.lastWeek(everyone)}
      <h2>
        ${this.chosenWeek ? html`The week of <bdi>${dayWords(monday)}</bdi>` : 'This week'}
        <small
          >Your best finish on the day gives 3 points at par, 2 for Silver, 1 for any other. Time
          breaks a tie.</small
        >
      </h2>
      ${weekTable(standings(everyone, monday), monday)}
      ${this.chosenWeek ? html`<button @click=${() => this.showWeek(undefined)}>This week</button>` : shareWeekButton()}
      ${days.map((day) => this.fold(dayWords(day), () => dayTable(everyone, day), day === today()))}
      ${earlierWeeks()[0] && this.fold('Earlier weeks', weekRows)}
      ${this.fold('Your friends', friendRows)}`;
  }

  protected override render(): TemplateResult {
    return readInOneGo(() => {
      const everyone = members();
      const content = everyone[0]
        ? this.tables(everyone)
        : html`<p class="report">${HOW_TO_BEGIN}</p>
            ${shareWeekButton()}`;
      return page(
        'Friends',
        html`<div class="friends">${content} ${ownNameForm()}</div>`,
        html`<button data-go="#/open">Open link</button>`,
      );
    });
  }
}
