// What a link to one of the day's puzzles shows: who sent it and how they did, but not their route.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Result } from '../../core/game';
import { findCode } from '../../core/links/links';
import { medalFor } from '../../core/medals';
import { courseRecord, noteRouteSeen } from '../../data/courses';
import { today } from '../../data/day';
import { me } from '../../data/friends/me';
import { isolated } from '../../data/friends/names';
import { isSamePerson, type Person } from '../../data/friends/person';
import { members } from '../../data/friends/table';
import { storeChanged } from '../../data/store';
import { infoOf } from '../../games/catalog';
import { installMethod } from '../../platform/install';
import { inSlices } from '../../platform/slices';
import { runAddress } from '../../play/address';
import { file, resultByPlaying, senderByPlaying } from '../../play/filing';
import { codeOf, raceAgainst, raceOwn } from '../../play/run-links';
import { bySuffix } from '../../play/sender';
import { readWeekCode, type WeekLink } from '../../play/week-links';
import { watch } from '../controllers/effect';
import { followDay } from '../controllers/day';
import { copyText } from '../copy';
import { dayWords } from '../dates';
import { PageElement } from '../element';
import { type Listing, rulesOfAll } from '../listing';
import { medalWon } from '../medals';
import { emit, FRIENDS } from '../navigation';
import { page } from '../pages/page';
import { isUnbeatable, resultWords } from '../result-words';
import type { ScreenFor } from '../screen';
import { afterWarning } from '../spoilers';
import { placeInWeek } from '../standing-words';
import { HELP_NOTES } from '../words';
import { befriend } from './adding';
import './friends.css';

interface Opened {
  readonly link: WeekLink;
  readonly listing: Listing;
  /** With the results of their week. */
  readonly sender: Person;
  readonly result: Result;
  readonly glimpse: unknown;
}

export const weekLinkScreen =
  (games: readonly Listing[]): ScreenFor =>
  async ({ address }, pacing) => {
    const link = readWeekCode(findCode(address));
    const listing = games.find(({ id }) => id === link.run.game)!;
    const played = new Set([link.run, ...link.tries.values()].map(({ game }) => game));
    const rules = await rulesOfAll(games.filter(({ id }) => played.has(id)));
    const result = await inSlices(resultByPlaying(rules, link.run), pacing);
    const sender = await inSlices(senderByPlaying(rules, link), pacing);
    file(sender);
    const opened: Opened = {
      link,
      listing,
      sender,
      result,
      glimpse: await listing.card.puzzle!.glimpse(link.run),
    };
    return {
      title: infoOf(link.run).title,
      content: html`<week-link-screen .opened=${opened}></week-link-screen>`,
    };
  };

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
    const { link, listing, result, glimpse } = this.opened;
    const { run } = link;
    const game = infoOf(run);
    const first = isOwn ? undefined : courseRecord(run)?.first;
    const note = run.help ? HELP_NOTES[run.help] : link.isFirstTry ? 'First try' : 'A later try';
    const headline = `${isOwn ? 'You' : isolated(name) || 'A friend'}: ${resultWords(game, result)}`;
    return html`<div class="their-run">
        <div class="glimpse">${glimpse}</div>
        <p class="muted">
          <bdi>${dayWords(link.day)}</bdi>, ${game.dailyPuzzle!.kindName(run.options)}
        </p>
        <p class="score">${headline}</p>
        ${medalWon(run.help ? 0 : medalFor(game, run.options, result))}
        <p class="muted">${note}</p>
        <p>${first ? `Your first try: ${resultWords(game, first)}` : listing.card.blurb}</p>
      </div>
      <div class="buttons">
        <button class="primary" data-go=${isOwn ? raceOwn(run) : raceAgainst(run, name)}>
          ${isUnbeatable(result) ? 'Match this' : 'Beat this'}
        </button>
      </div>`;
  }

  protected override render(): TemplateResult {
    const { link, sender } = this.opened;
    const everyone = members();
    const isOwn = isSamePerson(sender, me());
    const known = everyone.find(({ friend }) => friend && isSamePerson(friend, sender));
    const name = known?.name ?? sender.name;
    const isAhead = link.day > today();
    const place = known && !isAhead ? placeInWeek(everyone, link.day) : undefined;
    const early = html`<p class="their-run score">
      ${isolated(name) || 'A friend'} has played the puzzle of <bdi>${dayWords(link.day)}</bdi>.
      Come back on that day.
    </p>`;
    const add = html`<button @click=${() => befriend(sender)}>Add friend</button>`;
    const table = html`<button data-go=${FRIENDS}>Friends</button>`;
    const standing = known
      ? `Their week is in your table.${place ? ` You are ${place}.` : ''}`
      : 'Add friend keeps a weekly table of your results and theirs.';
    return page(
      infoOf(link.run).title,
      html`${isAhead ? early : this.theirRun(name, isOwn)}
        <div class="buttons">${known || isOwn ? table : add}</div>
        <p class="muted report standing" role="status">
          ${isOwn ? 'This is your own link.' : standing}
        </p>
        ${installMethod() === 'ios' ? safariNote() : nothing}`,
      html`${isAhead ? nothing : html`<button @click=${() => this.watchRun(name)}>Watch</button>`}`,
    );
  }
}
