// What a link to one of the day's puzzles shows: who sent it and how they did, but not their route.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Result } from '../../core/game';
import { findCode } from '../../core/links/links';
import { medalFor } from '../../core/medals';
import { courseRecord, noteRouteSeen } from '../../data/courses';
import { type Day, mondayOf, today } from '../../data/day';
import { me } from '../../data/friends/me';
import { isolated } from '../../data/friends/names';
import { isSamePerson, type Person } from '../../data/friends/person';
import { type Member, members } from '../../data/friends/table';
import { storeChanged } from '../../data/store';
import { infoOf } from '../../games/catalog';
import { installMethod } from '../../platform/install';
import { inSlices } from '../../platform/slices';
import { resultAddress, runAddress } from '../../play/address';
import { keptResult } from '../../play/day-result';
import { file, resultByPlaying, senderByPlaying } from '../../play/filing';
import { codeOf, raceOwn } from '../../play/run-links';
import { bySuffix } from '../../play/sender';
import { readWeekCode, type WeekLink } from '../../play/week-links';
import { watch } from '../controllers/effect';
import { followDay } from '../controllers/day';
import { copyText } from '../copy';
import { dayWords } from '../dates';
import { PageElement } from '../element';
import { type Listing, rulesOfAll } from '../listing';
import { medalWon } from '../medals';
import { ADD_FRIEND, emit, FRIENDS } from '../navigation';
import { page } from '../pages/page';
import { isUnbeatable, resultWords } from '../result-words';
import type { ScreenFor } from '../screen';
import { afterWarning } from '../spoilers';
import { placeInWeek } from '../standing-words';
import { HELP_NOTES } from '../words';
import { befriend } from './adding';
import './friends.css';

interface Opened {
  readonly code: string;
  readonly link: WeekLink;
  readonly listing: Listing;
  /** With the results of their week. */
  readonly sender: Person;
  readonly result: Result;
  readonly thumbnail: unknown;
}

export const weekLinkScreen =
  (games: readonly Listing[]): ScreenFor =>
  async ({ address, snapshot }, pacing) => {
    const code = findCode(address);
    const link = readWeekCode(code);
    const listing = games.find(({ id }) => id === link.run.game)!;
    const played = new Set([link.run, ...link.tries.values()].map(({ game }) => game));
    const rules = await rulesOfAll(games.filter(({ id }) => played.has(id)));
    const result = await inSlices(resultByPlaying(rules, link.run), pacing);
    const sender = await inSlices(senderByPlaying(rules, link), pacing);
    if (snapshot === ADD_FRIEND) befriend(sender);
    else file(sender);
    const opened: Opened = {
      code,
      link,
      listing,
      sender,
      result,
      thumbnail: await listing.card.puzzle!.thumbnailOf(link.run),
    };
    return {
      title: infoOf(link.run).title,
      content: html`<week-link-screen .opened=${opened}></week-link-screen>`,
    };
  };

/** What a friend's link of that day has done to the table. */
function standingWords(everyone: readonly Member[], day: Day): string {
  const place = day <= today() ? placeInWeek(everyone, day) : undefined;
  return mondayOf(day) < mondayOf(today())
    ? `That week is over.${place ? ` You were ${place}.` : ''}`
    : `Their week is in your table.${place ? ` You are ${place}.` : ''}`;
}

/** Safari keeps its own data, apart from that of the installed app. */
const safariNote = (): TemplateResult =>
  html`<div class="notice safari">
    <p>
      If you have installed the app, this link does not reach it. Paste it there, under Friends.
    </p>
    <button @click=${() => copyText('Link', location.href)}>Copy</button>
  </div>`;

@customElement('week-link-screen')
export class WeekLinkScreen extends PageElement {
  @property({ attribute: false }) opened!: Opened;

  constructor() {
    super();
    watch(this, () => storeChanged);
    followDay(this);
  }

  private watchRun(name: string): void {
    const { run } = this.opened.link;
    afterWarning(run, () => {
      noteRouteSeen(run);
      const address = runAddress('replay', codeOf(run) + bySuffix(name));
      emit(this, 'navigate', { address, snapshot: { step: 0 } });
    });
  }

  private theirRun(name: string, isOwn: boolean): TemplateResult {
    const { link, listing, result, thumbnail } = this.opened;
    const { run } = link;
    const game = infoOf(run);
    const first = isOwn ? undefined : courseRecord(run)?.first;
    const tryNote = link.isFirstTry ? 'First try' : 'Not counted in the table';
    const note = run.help ? HELP_NOTES[run.help] : tryNote;
    const headline = `${isOwn ? 'You' : isolated(name) || 'A friend'}: ${resultWords(game, result)}`;
    return html`<div class="their-run">
      <div class="small-board">${thumbnail}</div>
      <p class="muted">
        ASCII Arcade, <bdi>${dayWords(link.day)}</bdi>, ${game.dailyPuzzle!.kindName(run.options)}
      </p>
      <p class="score">${headline}</p>
      ${medalWon(run.help ? 0 : medalFor(game, run.options, result))}
      <p class="muted">${note}</p>
      <p>${first ? `Your first try: ${resultWords(game, first)}` : listing.card.blurb}</p>
    </div>`;
  }

  /** A race keeps the link's own code, so that its end can still offer Add friend. */
  private playButtons(name: string, isOwn: boolean): TemplateResult {
    const { code, link, result } = this.opened;
    const race = isOwn ? raceOwn(link.run) : runAddress('race', code + bySuffix(name));
    const hasPlayed = keptResult(link.run.game, link.day) !== undefined;
    const toResult = resultAddress(link.run.game, link.day);
    return html`${hasPlayed ? html`<button class="primary" data-go=${toResult}>Your result</button>` : nothing}
      <button class=${hasPlayed ? '' : 'primary'} data-go=${race}>
        ${isUnbeatable(result) ? 'Match this' : 'Beat this'}
      </button>`;
  }

  /** Clears `ADD_FRIEND` from the history, so that a reload does not add the sender again. */
  protected override firstUpdated(): void {
    super.firstUpdated();
    emit(this, 'remember', { address: location.hash });
  }

  protected override render(): TemplateResult {
    const { link, sender } = this.opened;
    const everyone = members();
    const isOwn = isSamePerson(sender, me());
    const known = everyone.find(({ friend }) => friend && isSamePerson(friend, sender));
    const name = known?.name ?? sender.name;
    const isAhead = link.day > today();
    const early = `${isolated(name) || 'A friend'} has played the puzzle of ${isolated(dayWords(link.day))}. Come back on that day.`;
    const add = html`<button @click=${() => befriend(sender)}>Add friend</button>`;
    const table = html`<button data-go=${FRIENDS}>Friends</button>`;
    const standing = known
      ? standingWords(everyone, link.day)
      : 'Add friend keeps a weekly table of your results and theirs.';
    return page(
      infoOf(link.run).title,
      html`${isAhead ? html`<p class="their-run score">${early}</p>` : this.theirRun(name, isOwn)}
        <p class="muted standing" role="status">${isOwn ? 'This is your own link.' : standing}</p>
        <div class="buttons answers">
          ${isAhead ? nothing : this.playButtons(name, isOwn)} ${known || isOwn ? table : add}
        </div>
        ${installMethod() === 'ios' ? safariNote() : nothing}`,
      html`${isAhead ? nothing : html`<button @click=${() => this.watchRun(name)}>Watch</button>`}`,
    );
  }
}
