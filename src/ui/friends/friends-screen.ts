import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { readInOneGo } from '../../data/collection';
import { type Day, mondayOf, shiftDay, today } from '../../data/day';
import { me } from '../../data/friends/me';
import { puzzleAt } from '../../data/friends/person';
import { earlierWeeks, type Member, members, standings } from '../../data/friends/table';
import { runOfToken } from '../../data/friends/tokens';
import { storeChanged } from '../../data/store';
import { followDay } from '../controllers/day';
import { watch } from '../controllers/effect';
import { dayWords } from '../dates';
import { PageElement } from '../element';
import { ownNameForm } from '../name-field';
import { page } from '../pages/page';
import { shareOwn } from '../sharing';
import { editFriend } from './friend-dialog';
import './friends.css';
import { daysOfWeek, dayTable, weekTable, winners } from './tables';

const HOW_TO_BEGIN =
  "Share one of today's puzzles to a chat, and tap Add friend on the links that come back.";

/** The link of the week's latest first try holds all the others. */
function shareWeekButton(): unknown {
  const monday = mondayOf(today());
  const week = me().weeks[monday] ?? [];
  const place = week.findLastIndex(Array.isArray);
  const latest = week[place];
  if (!Array.isArray(latest)) return nothing;
  function send(): void {
    const { game, day } = puzzleAt(monday, place);
    const [own] = standings([{ person: me(), name: '', colour: 0 }], monday);
    const words = `ASCII Arcade: ${own!.total} points so far in the week of ${dayWords(monday)}`;
    const byDay = own!.days.map((points) => points ?? '-').join(' ');
    shareOwn(runOfToken(token, game, day), (link) => `${words}\nBy day: ${byDay}\n${link}`);
  }
  const [, , , token] = latest;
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
    const isNews = today() === monday || !me().weeks[monday];
    if (this.chosenWeek || !isNews || earlierWeeks(everyone)[0] !== before) return nothing;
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
      earlierWeeks(everyone).map((one) => this.weekRow(everyone, one, `From ${dayWords(one)}`));
    return html`${this.lastWeek(everyone)}
      <h2>
        ${this.chosenWeek ? html`The week of <bdi>${dayWords(monday)}</bdi>` : 'This week'}
        <small>A first try on its day gives 3 points at par, 2 for Silver, 1 for a finish.</small>
      </h2>
      ${weekTable(standings(everyone, monday), monday)}
      ${this.chosenWeek ? html`<button @click=${() => this.showWeek(undefined)}>This week</button>` : shareWeekButton()}
      ${days.map((day) => this.fold(dayWords(day), () => dayTable(everyone, day), day === today()))}
      ${earlierWeeks(everyone)[0] && this.fold('Earlier weeks', weekRows)}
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
