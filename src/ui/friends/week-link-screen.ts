// What a link to one of the day's puzzles shows: who sent it and how they did, but not their route.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isAtPar, type Result } from '../../core/game';
import { findCode } from '../../core/links/finding';
import { courseOf } from '../../data/courses';
import { dayRecord, hasBestRun } from '../../data/dailies';
import { type Day, mondayOf, today } from '../../data/day';
import type { Sender } from '../../data/friends/friends';
import { me } from '../../data/friends/me';
import { isolated } from '../../data/friends/names';
import { isSamePerson } from '../../data/friends/person';
import { type Member, members, pointsOf } from '../../data/friends/table';
import { datedResults, resultIn } from '../../data/friends/weeks';
import { storeChanged } from '../../data/store';
import { infoOf } from '../../games/catalog';
import { afterPaint } from '../../platform/screen';
import { inSlices } from '../../platform/slices';
import { resultAddress, runAddress } from '../../play/address';
import { judgeOnCourse } from '../../play/judge';
import { dayStateNow } from '../../play/results';
import { codeOf, raceOwn } from '../../play/run-links';
import { resultByPlaying, senderByPlaying, storeIfKnown } from '../../play/senders';
import { readWeekCode, type WeekLink } from '../../play/week-links';
import { apartNote } from '../apart-note';
import { watch } from '../controllers/effect';
import { followDay } from '../controllers/day';
import { dayWords } from '../dates';
import { PageElement } from '../element';
import { type Listing, rulesOfAll } from '../listing';
import { medalWon } from '../medals';
import { emit, FRIENDS } from '../navigation';
import { page } from '../pages/page';
import { dayResultLine, dayResultWords, pointWords, resultWords } from '../result-words';
import type { ScreenFor } from '../screen';
import { askBeforeShowing } from '../spoilers';
import { placeInWeek } from '../standing-words';
import { HELP_NOTES } from '../words';
import { askIfPlayer, askToJoin, befriend } from './adding';
import './friends.css';

interface Opened {
  readonly code: string;
  readonly link: WeekLink;
  readonly listing: Listing;
  /** With the results of their week. */
  readonly sender: Sender;
  readonly result: Result;
}

export const weekLinkScreen =
  (games: readonly Listing[]): ScreenFor =>
  async ({ address, snapshot }, pacing) => {
    const code = findCode(address);
    const link = readWeekCode(code);
    const listing = games.find(({ id }) => id === link.run.game)!;
    const played = new Set([link, ...link.results].map(({ run }) => run.game));
    const rules = await rulesOfAll(games.filter(({ id }) => played.has(id)));
    const result = await inSlices(resultByPlaying(rules, link.run), pacing);
    const sender = await inSlices(senderByPlaying(rules, link), pacing);
    if (snapshot?.addsFriend) befriend(sender);
    else storeIfKnown(sender);
    const opened: Opened = { code, link, listing, sender, result };
    return {
      title: infoOf(link.run).title,
      ink: listing.card.ink,
      content: html`<week-link-screen .opened=${opened}></week-link-screen>`,
    };
  };

/** What a friend's link of that day has done to the table. */
function tableWords(everyone: readonly Member[], day: Day): string {
  const place = day <= today() ? placeInWeek(everyone, day) : undefined;
  return mondayOf(day) < mondayOf(today())
    ? `That week is over.${place ? ` You were ${place}.` : ''}`
    : `Their week is in your table.${place ? ` You are ${place}.` : ''}`;
}

/** A link that brings more than its own day's result says what they come to. */
function weekNote({ weeks }: Sender, day: Day): string[] {
  const results = datedResults(weeks).filter((one) => one.day <= today());
  const points = pointsOf(results.map(({ result }) => result));
  return results.some((one) => one.day !== day)
    ? [`All days of the week: ${pointWords(points)}`]
    : [];
}

const OWN_LINK =
  'This is your own link. Its results count here, and so will those of any later one that you open.';

/** A newcomer with a friend's name is often that friend, in another browser. */
function joinButton(everyone: readonly Member[], member: Member): unknown {
  const chosenName = ({ friend }: Member): string | undefined => friend?.name.toLowerCase();
  const first = everyone.find((one) => chosenName(one) === chosenName(member))!;
  if (first === member || !chosenName(member)) return nothing;
  return html`<button @click=${() => askToJoin(first, member)}>
    Same as ${isolated(first.name)}
  </button>`;
}

@customElement('week-link-screen')
export class WeekLinkScreen extends PageElement {
  @property({ attribute: false }) opened!: Opened;

  constructor() {
    super();
    watch(this, () => storeChanged);
    followDay(this);
  }

  /** A race keeps the link's own code, so that its end can still offer Add friend. */
  private raceAddress(isOwn: boolean): string {
    const { code, link } = this.opened;
    return isOwn ? raceOwn(link.run) : runAddress('race', code);
  }

  private watchRun(isOwn: boolean): void {
    const { run, sender } = this.opened.link;
    const course = courseOf(run);
    const address = runAddress('replay', codeOf(run, sender.name));
    const snapshot = { step: 0, race: this.raceAddress(isOwn) };
    const show = (): void => emit(this, 'navigate', { address, snapshot });
    if (isOwn) show();
    else askBeforeShowing(course, dayStateNow(course), show);
  }

  private theirRun(name: string, isOwn: boolean): TemplateResult {
    const { link, listing, sender, result } = this.opened;
    const { run } = link;
    const game = infoOf(run);
    const own = isOwn ? undefined : dayRecord(game.id, link.day).dayResult;
    const theirs = resultIn(sender.weeks[mondayOf(link.day)], game.id, link.day);
    const notes = [
      ...(run.help ? [HELP_NOTES[run.help]] : []),
      theirs ? dayResultLine(game, theirs) : 'No points: played after help, or on another day',
      ...weekNote(sender, link.day),
      ...(link.day < today() && !isOwn && !own
        ? ['That day is over, so it gives you no points.']
        : []),
    ];
    const headline = `${isOwn ? 'You' : isolated(name) || 'A friend'}: ${resultWords(game, result)}`;
    return html`<div class="their-run">
      ${listing.card.picture}
      <p class="muted">
        ASCII Arcade, <bdi>${dayWords(link.day)}</bdi>, ${game.dailyPuzzle!.kindName(run.options)}
      </p>
      <p class="score">${headline}</p>
      ${medalWon(judgeOnCourse(courseOf(run), run, result).medal)}
      ${notes.map((note) => html`<p class="muted">${note}</p>`)}
      <p>${own ? `Your result: ${dayResultWords(game, own)}` : listing.card.blurb}</p>
    </div>`;
  }

  private playButtons(isOwn: boolean): TemplateResult {
    const { link, result } = this.opened;
    const race = this.raceAddress(isOwn);
    const hasPlayed = hasBestRun(link.run.game, link.day);
    const toResult = resultAddress(link.run.game, link.day);
    return html`${hasPlayed ? html`<button class="primary" data-go=${toResult}>Your result</button>` : nothing}
      <button class=${hasPlayed ? '' : 'primary'} data-go=${race}>
        ${isAtPar(result) ? 'Match this' : 'Beat this'}
      </button>`;
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    // This clears the snapshot from the history, so that a reload does not add the sender again.
    emit(this, 'remember', { address: location.hash });
    // The next tap is likely to lead into the game.
    void afterPaint().then(() => this.opened.listing.loadScreens().catch(() => {}));
  }

  protected override render(): TemplateResult {
    const { link, sender } = this.opened;
    const everyone = members();
    const isOwn = isSamePerson(sender, me());
    const known = everyone.find(({ friend }) => friend && isSamePerson(friend, sender));
    const name = known?.name ?? sender.name;
    const isAhead = link.day > today();
    const early = `${isolated(name) || 'A friend'} has played the puzzle of ${isolated(dayWords(link.day))}. Come back on that day.`;
    const whoIsIt = html`<button @click=${() => befriend(sender)}>Add friend</button>
      <button @click=${() => askIfPlayer(sender, sender.name)}>This is me</button>`;
    const table = html`<button data-go=${FRIENDS}>Friends</button>
      ${known && joinButton(everyone, known)}`;
    const advice =
      sender.name && sender.name === me().name
        ? 'If you sent this from another browser or device, tap This is me.'
        : 'Add friend keeps a weekly table of your results and theirs.';
    const standing = known ? tableWords(everyone, link.day) : advice;
    return page(
      infoOf(link.run).title,
      html`${apartNote()}
        ${isAhead ? html`<p class="their-run score">${early}</p>` : this.theirRun(name, isOwn)}
        <p class="muted standing" role="status">${isOwn ? OWN_LINK : standing}</p>
        <div class="buttons answers">
          ${isAhead ? nothing : this.playButtons(isOwn)} ${known || isOwn ? table : whoIsIt}
        </div>`,
      html`${isAhead ? nothing : html`<button @click=${() => this.watchRun(isOwn)}>Watch</button>`}`,
    );
  }
}
