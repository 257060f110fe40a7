import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { readInOneGo } from '../../data/collection';
import { type Day, daysOfWeek, mondayOf, shiftDay, today } from '../../data/day';
import { removeFriend, restoreFriend, weeksPlayed } from '../../data/friends/friends';
import { isolated } from '../../data/friends/names';
import { type Member, members, PLAYER, standings } from '../../data/friends/table';
import { ownWeek, resultsIn } from '../../data/friends/weeks';
import { storeChanged } from '../../data/store';
import { dayRunsOf } from '../../play/week-links';
import { followDay } from '../controllers/day';
import { watch } from '../controllers/effect';
import { dayWords } from '../dates';
import { PageElement } from '../element';
import { ownNameForm } from '../name-field';
import { OPEN_LINK } from '../navigation';
import { page } from '../pages/page';
import { pointWords } from '../result-words';
import { shareOwn } from '../sharing';
import { editFriend } from './friend-dialog';
import './friends.css';
import { nameTag } from './name-tag';
import { dayTable, weekTable, winners, winsTable } from './tables';

const HOW_TO_BEGIN =
  "Share one of today's puzzles to a chat, and tap Add friend on the links that come back.";

const POINTS =
  'Your best finish on the day gives 3 points at par, 2 for Silver or Gold, 1 for any other. Time breaks a tie.';

const earlierWeeks = (): Day[] => weeksPlayed().filter((monday) => monday < mondayOf(today()));

const lastMonday = (): Day => shiftDay(mondayOf(today()), -7);

/** Last week is news on Monday, and after that for as long as the player has not played. */
const isLastWeekNews = (): boolean =>
  today() === mondayOf(today()) || resultsIn(ownWeek(mondayOf(today()))).length === 0;

/** The link of a week's latest result holds all the others. */
function shareButton(monday: Day, label: string, look = ''): TemplateResult[] {
  const results = dayRunsOf(ownWeek(monday), monday).filter(({ day }) => day <= today());
  const latest = results.sort((a, b) => a.day.localeCompare(b.day)).at(-1);
  if (!latest) return [];
  function send(): void {
    const [own] = standings([PLAYER], monday);
    const soFar = monday === mondayOf(today()) ? ' so far' : '';
    const words = `ASCII Arcade: ${pointWords(own!.total)}${soFar} in the week of ${dayWords(monday)}`;
    const byDay = own!.days.map((points) => points ?? '-').join(' ');
    shareOwn(latest!.run, (link) => `${words}\nBy day: ${byDay}\n${link}`);
  }
  return [html`<button class=${look} @click=${send}>${label}</button>`];
}

function shareButtons(chosenWeek: Day | undefined): unknown {
  const buttons = [
    ...shareButton(chosenWeek ?? mondayOf(today()), 'Share my week', 'primary'),
    ...(!chosenWeek && isLastWeekNews() ? shareButton(lastMonday(), 'Share last week') : []),
  ];
  return buttons[0] ? html`<div class="buttons">${buttons}</div>` : nothing;
}

@customElement('friends-screen')
export class FriendsScreen extends PageElement {
  /** An earlier week that is on show, in place of the present one. */
  @state() private chosenWeek?: Day;
  /** The parts that the player has opened or closed. What is closed is not worked out. */
  @state() private folds: Readonly<Record<string, boolean>> = {};

  /** Those who have been removed on this visit, as they were, so that it can be undone. */
  @state() private removed: readonly Member[] = [];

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
    return html`<details .open=${isOpen} @toggle=${onToggle}>
      <summary><bdi>${title}</bdi></summary>
      ${isOpen ? content() : nothing}
    </details>`;
  }

  private showWeek(monday: Day | undefined): void {
    this.chosenWeek = monday;
    this.querySelector('h1')!.focus();
  }

  private weekRow(everyone: readonly Member[], monday: Day, title: string): TemplateResult {
    return html`<button class="bare line earlier-week" @click=${() => this.showWeek(monday)}>
      <bdi class="muted">${title}</bdi>
      <span>${winners(everyone, monday)}</span>
    </button>`;
  }

  private lastWeek(everyone: readonly Member[]): unknown {
    if (this.chosenWeek || !isLastWeekNews() || earlierWeeks()[0] !== lastMonday()) return nothing;
    return html`<div>${this.weekRow(everyone, lastMonday(), 'Last week')}</div>`;
  }

  private async removeMember(member: Member): Promise<void> {
    removeFriend(member.friend!);
    this.removed = [member, ...this.removed];
    await this.updateComplete;
    this.querySelector<HTMLElement>('.removals button')!.focus();
  }

  private restore(member: Member): void {
    restoreFriend(member.friend!);
    this.removed = this.removed.filter((other) => other !== member);
    this.querySelector('h1')!.focus({ preventScroll: true });
  }

  private removals(): TemplateResult {
    return html`<div class="removals" role="status">
      ${this.removed.map(
        (member, at) =>
          html`<div class="notice with-button">
            <p id="removal-${at}">${isolated(member.name)} is removed.</p>
            <button aria-describedby="removal-${at}" @click=${() => this.restore(member)}>
              Undo
            </button>
          </div>`,
      )}
    </div>`;
  }

  private tables(everyone: readonly Member[]): TemplateResult {
    const monday = this.chosenWeek ?? mondayOf(today());
    const days = daysOfWeek(monday)
      .filter((day) => day <= today())
      .reverse();
    const friendRows = (): unknown =>
      everyone.slice(1).map((member) => {
        const edit = (): void => editFriend(member, () => void this.removeMember(member));
        return html`<button class="bare line" @click=${edit}>
          ${nameTag(member, member.colour)} <small>Rename, merge or remove</small>
        </button>`;
      });
    const weekRows = (): unknown =>
      earlierWeeks().map((one) => this.weekRow(everyone, one, `From ${dayWords(one)}`));
    return html`${this.lastWeek(everyone)}
      <h2 class="rule">
        <span
          >${this.chosenWeek ? html`The week of <bdi>${dayWords(monday)}</bdi>` : 'This week'}</span
        >
      </h2>
      ${weekTable(standings(everyone, monday), monday)} ${shareButtons(this.chosenWeek)}
      ${this.chosenWeek ? html`<button @click=${() => this.showWeek(undefined)}>This week</button>` : nothing}
      ${days.map((day) => this.fold(dayWords(day), () => dayTable(everyone, day), day === today()))}
      ${earlierWeeks()[0] && [this.fold('Weeks won', () => winsTable(everyone, earlierWeeks())), this.fold('Earlier weeks', weekRows)]}
      ${this.fold('Your friends', friendRows)} ${this.fold('Points', () => html`<p>${POINTS}</p>`)}`;
  }

  protected override render(): TemplateResult {
    return readInOneGo(() => {
      const everyone = members();
      const content = everyone[0]
        ? this.tables(everyone)
        : html`<p class="report">${HOW_TO_BEGIN}</p>
            ${shareButtons(undefined)}`;
      return page(
        'Friends',
        html`<div class="friends">${content} ${this.removals()} ${ownNameForm()}</div>`,
        html`<button data-go=${OPEN_LINK}>Open link</button>`,
      );
    });
  }
}
