import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import { NO_GAMES } from '../../core/game';
import type { Run } from '../../core/run';
import { noteRouteSeen } from '../../data/courses';
import { dayOfSetup } from '../../data/daily-setups';
import { hasSecretRoute } from '../../games/catalog';
import { CONFIRM_KEYS } from '../../input/keys';
import type { Pacing } from '../../platform/slices';
import { addressOf } from '../../play/address';
import { playThrough } from '../../play/engine';
import type { Frame } from '../../play/frame';
import { Loop } from '../../play/loop';
import { dailyDayOf } from '../../play/modes';
import { recording, seatsOf } from '../../play/players';
import { practiceFrom } from '../../play/practice';
import { raceAgainst, raceOwn, runIn } from '../../play/run-links';
import { senderIn } from '../../play/sender';
import { type Action, answerTo, buttonsFor, ranked } from '../actions';
import type { Cabinet, Playable } from '../cabinet';
import { showAnimations } from '../controllers/animations';
import { answerKeys, pauseWhenInterrupted, stayAwakeWhile } from '../controllers/device';
import { watch, whileConnected } from '../controllers/effect';
import { dayWords } from '../dates';
import { LightElement } from '../element';
import { medalWon } from '../medals';
import { type Destination, emit, type Route } from '../navigation';
import { captionLines, keyHints, letPanelScroll, resultLines, speedButton } from '../play/parts';
import { goBack, goTo, toMenu } from '../play/ways-on';
import { isUnbeatable } from '../result-words';
import type { Screen } from '../screen';
import { medalOf, type Report } from '../share-message';
import { isShareable, share } from '../sharing';
import { afterWarning } from '../spoilers';
import { pageBefore } from '../trail';
import { HELP_NOTES, whoPlayed } from '../words';
import { howToPlay, invitationTitle, invitationWords, ownBest } from './invitation';
import './replay.css';

/** A replay's entry in the history says whose run it is, and the step at which the player left it. */
const ReplayPlace = v.fallback(v.partial(v.object({ isOwn: v.boolean(), step: v.number() })), {});

/** Plays through the run in an address, and gives the screen that shows it. */
export async function replayScreen(
  { engine, cabinet }: Playable,
  { address, hasWayBack, snapshot }: Route,
  pacing: Pacing,
): Promise<Screen> {
  const cursor = await playThrough(engine, runIn(address), pacing);
  const players = seatsOf(cursor.run).map((seat) => recording(cursor, seat));
  const loop = new Loop(cursor, players);
  const { isOwn = false, step } = v.parse(ReplayPlace, snapshot);
  const content = html`<replay-screen
    .cabinet=${cabinet}
    .loop=${loop}
    .last=${loop.frame}
    .isOwn=${hasWayBack && isOwn}
    .sender=${senderIn(address)}
    .leftAt=${step}
  ></replay-screen>`;
  return { title: 'Replay', content, leave: () => loop.pause() };
}

function notesOn({ run, words, last }: Report, isInviting: boolean): string[] {
  const day = dayOfSetup(run);
  return [
    words.name(last.view),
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
  /** The name that came with a friend's link, if any. */
  @property({ attribute: false }) sender = '';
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
      if (this.isOwn && !isReturn) this.play();
      return () => this.loop.pause();
    });
  }

  readonly go = (destination: Destination): void => {
    const snapshot = { isOwn: this.isOwn, step: this.loop.cursor.step };
    if (!this.isInviting) emit(this, 'remember', { address: location.hash, snapshot });
    emit(this, 'navigate', destination);
  };

  private get run(): Run {
    return this.loop.cursor.run;
  }

  private get report(): Report {
    return { run: this.run, last: this.last, words: this.cabinet.words, isOwn: this.isOwn };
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
    if (hasSecretRoute(this.run)) noteRouteSeen(this.run);
    this.isInviting = false;
    this.play();
    await this.updateComplete;
    this.fitAndFocus();
  }

  private transport(): Action[] {
    const { loop } = this;
    const step = (by: number): Pick<Action, 'rank' | 'repeats' | 'run'> => ({
      rank: 'usual',
      repeats: true,
      run: () => loop.seek(loop.cursor.step + by),
    });
    return [
      { label: 'Step back', sign: '<', keys: ['arrowleft'], ...step(-1) },
      {
        label: loop.isRunning ? 'Pause' : 'Play',
        rank: 'usual',
        look: 'toggle',
        keys: ['p', ...CONFIRM_KEYS],
        run: () => (loop.isRunning ? loop.pause() : this.play()),
      },
      { label: 'Step forward', sign: '>', keys: ['arrowright'], ...step(1) },
    ];
  }

  private wayOut(): Action[] {
    const { run } = this;
    // An installed app on iOS has no Back of its own.
    if (this.isOwn || (this.isInviting && pageBefore())) return [goBack(this, 'corner')];
    if (this.isInviting || run.level) return [];
    const address = addressOf(run.game, { options: run.options, daily: dailyDayOf(run) });
    return [goTo(this, { label: 'Play myself', address }, 'corner')];
  }

  private actions(): Action[] {
    const { run, go, isOwn } = this;
    const race = (): void => go({ address: isOwn ? raceOwn(run) : raceAgainst(run, this.sender) });
    const always: Action[] = [
      ...this.wayOut(),
      toMenu(this, 'corner'),
      {
        label: isUnbeatable(this.last.result) ? 'Match this' : 'Beat this',
        rank: 'primary',
        run: race,
      },
    ];
    if (this.isInviting) {
      const watch = (): void => afterWarning(run, () => void this.watch());
      const more = this.cabinet.linkActions?.(run) ?? [];
      return [...always, { label: 'Watch', rank: 'usual', run: watch }, ...more];
    }
    const practise = (): void => go({ address: practiceFrom(this.loop.cursor), afresh: true });
    const sharing: Action = { label: 'Share', rank: 'usual', run: () => share(this.report) };
    return [
      ...always,
      { label: 'Play from here', rank: 'usual', run: practise },
      ...(isShareable(run, this.last) ? [sharing] : []),
    ];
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
    const actions = this.actions();
    const title = `Replay of ${cursor.game.title}`;
    const who = whoPlayed(run, this.isOwn, this.sender);
    const end = last.outcome && { ...last, outcome: last.outcome, who, tally: NO_GAMES };
    // On a course with an end, a score says little without whether it was finished.
    const showsVerdict = isInviting ? last.par !== undefined : frame.outcome;
    const opening = isInviting ? invitationWords(run, this.sender) : title;
    const heading = end && showsVerdict ? words.verdict(end) : opening;
    // An invitation does not point out the first move.
    const shown = isInviting ? { ...frame, planned: [] } : frame;
    const buttons = (...ranks: Action['rank'][]): unknown =>
      keyed(isInviting, buttonsFor(ranked(actions, ...ranks)));
    return html`<main
      class="play ${isInviting ? 'invitation' : 'replay'}"
      .style=${`--aspect:${board.aspect(frame.view)}`}
    >
      ${isInviting ? nothing : html`<h1 class="spoken">${title}</h1>`}
      <div class="stats">
        ${isInviting ? invitationTitle(run) : board.figures(frame, () => {}, undefined)}
      </div>
      <div class="corner">${buttons('corner')}</div>
      <div class="stage">${board.draw(shown, [])}</div>
      <div class="panel">
        <div class="message" role="status">
          <p class="muted">${heading}</p>
          ${end ? resultLines(words.result(end)) : html`<p>Unfinished run</p>`}
          ${medalWon(medalOf(this.report))} ${captionLines(notesOn(this.report, isInviting))}
        </div>
        ${isInviting ? howToPlay(cabinet, frame.view, run) : this.seekBar()}
        <div class="buttons">${buttons('primary', 'usual')}</div>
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
