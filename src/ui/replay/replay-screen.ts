import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { isAtPar, NO_GAMES } from '../../core/game';
import { variantOf } from '../../core/options';
import type { Run } from '../../core/run';
import { courseOf } from '../../data/courses';
import { isolated } from '../../data/friends/names';
import { infoOf } from '../../games/catalog';
import { CONFIRM_KEYS } from '../../input/keys';
import type { Pacing } from '../../platform/slices';
import { addressOf } from '../../play/address';
import { playThrough } from '../../play/engine';
import type { Frame } from '../../play/frame';
import { judgeOnCourse } from '../../play/judge';
import { Loop } from '../../play/loop';
import { recording, seatsOf } from '../../play/players';
import { dayStateNow } from '../../play/results';
import { isShareable, linkIn, practiceFrom, raceAgainst, raceOwn } from '../../play/run-links';
import { type Action, answerTo, buttonsFor, leadButtons, type Places, placesOf } from '../actions';
import { apartNote } from '../apart-note';
import type { Cabinet, Playable } from '../cabinet';
import { showAnimations } from '../controllers/animations';
import { answerKeys, pauseWhenInterrupted, stayAwakeWhile } from '../controllers/device';
import { watch, whileConnected } from '../controllers/effect';
import { dayWords } from '../dates';
import { LightElement } from '../element';
import { medalWon } from '../medals';
import { type Destination, emit, type Route } from '../navigation';
import { captionLines, keyHints, letPanelScroll, resultLines, speedButton } from '../play/parts';
import { goBack, goTo, toMenu } from '../play/common-actions';
import { reportProblem } from '../problems';
import type { Screen } from '../screen';
import type { Report } from '../share-message';
import { askBeforeShowing } from '../spoilers';
import { pageBefore } from '../trail';
import { HELP_NOTES, whoPlayed } from '../words';
import { howToPlay, invitationTitle, invitationWords, ownBest } from './invitation';
import './replay.css';

/** Plays through the run in an address, and gives the screen that shows it. */
export async function replayScreen(
  { engine, cabinet }: Playable,
  { address, hasWayBack, snapshot }: Route,
  pacing: Pacing,
): Promise<Screen> {
  const { run, sender } = linkIn(address);
  const cursor = await playThrough(engine, run, pacing);
  const players = seatsOf(cursor.run).map((seat) => recording(cursor, seat));
  const loop = new Loop(cursor, players);
  const { isOwn = false, isFresh = false, step, race } = snapshot ?? {};
  const content = html`<replay-screen
    .cabinet=${cabinet}
    .loop=${loop}
    .last=${loop.frame}
    .isOwn=${hasWayBack && isOwn}
    .isFresh=${isFresh}
    .sender=${sender}
    .race=${race}
    .leftAt=${step}
  ></replay-screen>`;
  return { title: 'Replay', content, leave: () => loop.pause() };
}

function notesOn({ run, words, last }: Report, isInviting: boolean): string[] {
  const { day } = courseOf(run);
  return [
    variantOf(infoOf(run).options, run.options) ?? words.name(last.view),
    day && `Daily of ${dayWords(day)}`,
    run.help && HELP_NOTES[run.help],
    ...(isInviting ? ownBest(run, last.result) : []),
  ].flatMap((note) => note ?? []);
}

@customElement('replay-screen')
export class ReplayScreen extends LightElement {
  @property({ attribute: false }) cabinet!: Cabinet;
  @property({ attribute: false }) loop!: Loop;
  /** The run's last moment. */
  @property({ attribute: false }) last!: Frame;
  /** Whether the player has come from this run's end, or from their records. */
  @property({ attribute: false }) isOwn = false;
  /** Whether the run is known to be on a board that could not be rehearsed. */
  @property({ attribute: false }) isFresh = false;
  /** The name that came with a friend's link, if any. */
  @property({ attribute: false }) sender = '';
  /** Where the run is raced, if the screen before knew more of it than this address does. */
  @property({ attribute: false }) race?: string;
  /** The step at which the player left for another screen, if they are coming back from it. */
  @property({ attribute: false }) leftAt?: number;

  /** A link from outside plays nothing until the player asks for it. */
  @state() private isInviting = false;

  constructor() {
    super();
    const loop = (): Loop => this.loop;
    watch(this, () => this.loop.changed);
    showAnimations(
      this,
      loop,
      () => this.loop.changed,
      () => this.cabinet.board.animations,
    );
    stayAwakeWhile(this, () => this.loop.isTicking);
    pauseWhenInterrupted(this, loop);
    answerKeys(this, (event) => this.answerTo(event));
    whileConnected(this, () => {
      const isReturn = this.leftAt !== undefined;
      this.isInviting = !this.isOwn && !isReturn;
      this.loop.seek(this.leftAt ?? 0);
      // Whoever comes to step 0 has asked to watch.
      if (isReturn ? this.leftAt === 0 : this.isOwn) this.play();
      return () => this.loop.pause();
    });
  }

  readonly go = (destination: Destination): void => {
    const { isOwn, isFresh, race } = this;
    const snapshot = { isOwn, isFresh, race, step: this.loop.cursor.step };
    if (!this.isInviting) emit(this, 'remember', { address: location.hash, snapshot });
    emit(this, 'navigate', destination);
  };

  private get run(): Run {
    return this.loop.cursor.run;
  }

  private get report(): Report {
    const { run, last, cabinet, isOwn, isFresh } = this;
    const end = last.outcome ? last.result : undefined;
    const { medal } = judgeOnCourse(courseOf(run, isFresh), run, end);
    return { run, last, words: cabinet.words, isOwn, medal };
  }

  private answerTo(event: KeyboardEvent): (() => void) | undefined {
    // The seek bar answers the arrows by itself.
    const isSeeking = event.target instanceof HTMLInputElement && event.key.startsWith('Arrow');
    return this.isInviting || isSeeking ? undefined : answerTo(event, this.transport());
  }

  /** From the end, the run plays again from the start. */
  private play(): void {
    if (!this.loop.cursor.upcoming) this.loop.seek(0);
    this.loop.resume();
  }

  private async watch(): Promise<void> {
    this.isInviting = false;
    this.play();
    await this.updateComplete;
    this.fitAndFocus();
  }

  private transport(): Action[] {
    const { loop } = this;
    const step = (by: number): Pick<Action, 'repeats' | 'run'> => ({
      repeats: true,
      run: () => loop.seek(loop.cursor.step + by),
    });
    return [
      { label: 'Step back', sign: '<', keys: ['arrowleft'], ...step(-1) },
      {
        label: loop.isRunning ? 'Pause' : 'Play',
        look: 'toggle',
        keys: ['p', ...CONFIRM_KEYS],
        run: () => (loop.isRunning ? loop.pause() : this.play()),
      },
      { label: 'Step forward', sign: '>', keys: ['arrowright'], ...step(1) },
    ];
  }

  private wayOut(): Action | undefined {
    const { run } = this;
    // An installed app on iOS has no Back of its own.
    if (this.isOwn || (this.isInviting && pageBefore())) return goBack(this);
    if (this.isInviting || run.level) return undefined;
    const address = addressOf(run.game, { options: run.options, daily: courseOf(run).day });
    return goTo(this, { label: 'Play myself', address });
  }

  private places(): Places {
    const { run, go, isOwn } = this;
    const course = courseOf(run);
    const race = (): void =>
      go({ address: this.race ?? (isOwn ? raceOwn(run) : raceAgainst(run, this.sender)) });
    const watch = (): unknown =>
      askBeforeShowing(course, dayStateNow(course), () => void this.watch());
    const practise = (): void => go({ address: practiceFrom(this.loop.cursor), afresh: true });
    const send = (): unknown =>
      import('../sharing').then(({ share }) => share(this.report), reportProblem);
    return placesOf({
      corner: [this.wayOut(), toMenu(this)],
      lead: [{ label: isAtPar(this.last.result) ? 'Match this' : 'Beat this', run: race }],
      row: this.isInviting
        ? [{ label: 'Watch', run: watch }, ...(this.cabinet.linkActions?.(run) ?? [])]
        : [
            { label: 'Play from here', run: practise },
            isShareable(run, this.last) ? { label: 'Share', run: send } : undefined,
          ],
    });
  }

  private seekBar(): TemplateResult {
    const { loop } = this;
    return html`<input
        type="range"
        aria-label="Step"
        max=${this.last.step}
        .valueAsNumber=${live(loop.cursor.step)}
        @input=${({ target }: Event) => loop.seek((target as HTMLInputElement).valueAsNumber)}
      />
      <div class="buttons">${buttonsFor(this.transport())} ${speedButton(loop)}</div>`;
  }

  protected override render(): TemplateResult {
    const { cabinet, last, isInviting, run } = this;
    const { board, words } = cabinet;
    const { frame, cursor } = this.loop;
    const { corner, lead, row } = this.places();
    const title = `Replay of ${cursor.game.title}${this.sender && `, by ${isolated(this.sender)}`}`;
    const who = whoPlayed(run, this.isOwn, this.sender);
    const end = last.outcome && { ...last, outcome: last.outcome, who, tally: NO_GAMES };
    // On a course with an end, a score says little without whether it was finished.
    const showsCause = isInviting ? last.par !== undefined : frame.outcome;
    const opening = isInviting ? invitationWords(run, this.sender) : title;
    const heading = end && showsCause ? words.cause(end) : opening;
    // An invitation does not point out the first move.
    const shown = isInviting ? { ...frame, planned: [] } : frame;
    return html`<main class="play ${isInviting ? 'invitation' : 'replay'}">
      ${isInviting ? nothing : html`<h1 class="spoken">${title}</h1>`}
      <div class="stats">
        ${isInviting ? invitationTitle(run) : board.figures(frame, () => {}, undefined)}
      </div>
      <div class="corner">${keyed(isInviting, buttonsFor(corner))}</div>
      <div class="stage">${board.draw(shown, [])}</div>
      <div class="panel">
        <div class="message" role="status">
          <p class="muted">${heading}</p>
          ${end ? resultLines(words, end) : html`<p>Unfinished run</p>`}
          ${medalWon(this.report.medal)} ${captionLines(notesOn(this.report, isInviting))}
        </div>
        ${isInviting ? [howToPlay(cabinet, frame.view, run), apartNote()] : this.seekBar()}
        <div class="buttons">${keyed(isInviting, [leadButtons(lead), buttonsFor(row)])}</div>
      </div>
      ${isInviting ? nothing : keyHints(frame.phase)}
    </main>`;
  }

  protected override firstUpdated(): void {
    this.fitAndFocus();
  }

  private fitAndFocus(): void {
    letPanelScroll(this);
    this.querySelector<HTMLElement>(this.isInviting ? '.primary' : '.toggle')!.focus();
  }
}
