import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { NO_GAMES, type Result, resultOf } from '../../core/game';
import { decodeRun, findCode } from '../../core/links/links';
import type { Run } from '../../core/run';
import { listingOf, VERSIONS, titleOf } from '../../games/list';
import { commandOf } from '../../input/keys';
import type { Pacing } from '../../platform/slices';
import { addressOf } from '../../play/address';
import { dayOfRun } from '../../play/day-of-run';
import type { Frame } from '../../play/frame';
import { Loop } from '../../play/loop';
import { playThrough } from '../../play/opening';
import { recording, seatsOf } from '../../play/players';
import { practiceFrom } from '../../play/practice-mode';
import { raceAgainst, raceOwn } from '../../play/run-links';
import type { Cabinet } from '../cabinet';
import { answerKeys, pauseWhenInterrupted, stayAwakeWhile } from '../controllers/device';
import { Effect, watch } from '../controllers/effect';
import { showAnimations } from '../controllers/animations';
import { LightElement } from '../element';
import { emit } from '../navigation';
import { medalWon } from '../play/goal';
import {
  captionLines,
  goButton,
  keyHints,
  letPanelScroll,
  menuButton,
  result,
  speedButton,
  stats,
} from '../play/parts';
import type { Screen } from '../routes';
import { medalOf, type Report } from '../share-message';
import { OWN_RUN, share } from '../sharing';
import type { Route } from '../trail';
import { HELP_NOTES, whoPlayed } from '../words';
import { brand, dare, howToPlay, ownBest } from './invitation';
import './replay.css';

/** Reads and plays through the run in an address, and gives the screen that shows it. */
export async function screenFor(
  { address, hasWayBack, snapshot }: Route,
  pacing: Pacing,
): Promise<Screen> {
  const { run } = decodeRun(VERSIONS, findCode(address));
  const cabinet = await listingOf(run.game)!.cabinet();
  const cursor = await playThrough(run, pacing);
  const loop = new Loop(
    cursor,
    seatsOf(run).map((seat) => recording(cursor, seat)),
  );
  const content = html`<replay-screen
    .cabinet=${cabinet}
    .loop=${loop}
    .last=${loop.frame}
    .result=${resultOf(cursor.game, cursor.state)}
    .isOwn=${hasWayBack && snapshot === OWN_RUN}
  ></replay-screen>`;
  return { title: 'Replay', content, leave: () => loop.pause() };
}

/** An installed app on iOS has no other way back. */
const backButton = html`<button @click=${() => history.back()}>Back</button>`;

function notesOn({ run, cabinet, last }: Report, isInviting: boolean): string[] {
  const day = dayOfRun(run);
  return [
    cabinet.nameOf?.(last.view),
    day && `Daily of ${day}`,
    run.help && HELP_NOTES[run.help],
    isInviting ? ownBest(run) : undefined,
  ].flatMap((note) => note ?? []);
}

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

@customElement('replay-screen')
export class ReplayScreen extends LightElement {
  @property({ attribute: false }) cabinet!: Cabinet;
  @property({ attribute: false }) loop!: Loop;
  /** The run's last moment. */
  @property({ attribute: false }) last!: Frame;
  @property({ attribute: false }) result!: Result;
  /** Whether the player has come from this run's end, or from their records. */
  @property({ attribute: false }) isOwn = false;

  /** A link from outside plays nothing until it is asked to. */
  @state() private isInviting = false;

  constructor() {
    super();
    watch(this, () => this.loop.changed);
    showAnimations(
      this,
      () => ({ loop: this.loop, changed: this.loop.changed }),
      () => this.cabinet,
    );
    stayAwakeWhile(this, () => this.loop.isTicking);
    pauseWhenInterrupted(this, () => this.loop);
    answerKeys(this, (event) => this.actionFor(event), { repeats: true });
    new Effect(
      this,
      () => this.loop,
      (loop) => {
        this.isInviting = !this.isOwn;
        loop.seek(0);
        if (this.isOwn) this.play();
        return () => loop.pause();
      },
    );
  }

  private actionFor(event: KeyboardEvent): (() => void) | undefined {
    if (this.isInviting) return undefined;
    const by = STEP_KEYS[event.key];
    const command = commandOf(event);
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (command === 'pause' || (command === 'confirm' && !isOnButton))
      return () => event.repeat || this.toggle();
    // The seek bar steps by itself.
    return by && !(event.target instanceof HTMLInputElement) ? () => this.stepBy(by) : undefined;
  }

  /** From the end, it plays again from the start. */
  private play(): void {
    if (!this.loop.cursor.upcoming) this.loop.seek(0);
    this.loop.resume();
  }

  private async watch(): Promise<void> {
    this.isInviting = false;
    this.play();
    await this.updateComplete;
    this.settle();
  }

  private toggle(): void {
    if (this.loop.isRunning) this.loop.pause();
    else this.play();
  }

  private stepBy(steps: number): void {
    this.loop.seek(this.loop.cursor.step + steps);
  }

  private practise(): void {
    emit(this, 'navigate', { address: practiceFrom(this.loop.cursor) });
  }

  private transport(): TemplateResult {
    const { loop } = this;
    return html`<input
        type="range"
        aria-label="Step"
        max=${this.last.step}
        .valueAsNumber=${live(loop.cursor.step)}
        @input=${({ target }: Event) => loop.seek((target as HTMLInputElement).valueAsNumber)}
      />
      <div class="buttons">
        <button aria-label="Step back" @click=${() => this.stepBy(-1)}>&lt;</button>
        <button class="toggle" @click=${this.toggle}>${loop.isRunning ? 'Pause' : 'Play'}</button>
        <button aria-label="Step forward" @click=${() => this.stepBy(1)}>&gt;</button>
        ${speedButton(loop)}
      </div>`;
  }

  private get report(): Report {
    const { cabinet, last, result } = this;
    return { run: this.loop.cursor.run, last, result, cabinet };
  }

  private buttons(run: Run): TemplateResult {
    const beat = html`<button
      class="primary"
      data-go=${this.isOwn ? raceOwn(run) : raceAgainst(run)}
    >
      Beat this
    </button>`;
    if (this.isInviting)
      return html`<div class="buttons">
        ${beat}<button @click=${this.watch}>Watch</button>${this.cabinet.keepButton?.(run)}
      </div>`;
    return html`${this.transport()}
      <div class="buttons">
        ${beat}
        <button @click=${this.practise}>Play from here</button>
        <button @click=${() => share(this.report)}>Share</button>
      </div>`;
  }

  protected override render(): TemplateResult {
    const { cabinet, last, isInviting } = this;
    const { frame, cursor } = this.loop;
    const { run } = cursor;
    const title = `Replay of ${titleOf(run.game)}`;
    const who = whoPlayed(run, this.isOwn);
    const ending = last.outcome && { ...last, outcome: last.outcome, who, tally: NO_GAMES };
    // On a course, a score says little without whether it was finished.
    const isTold = isInviting ? cursor.game.par?.(cursor.state) !== undefined : frame.outcome;
    const heading = ending && isTold ? cabinet.verdict(ending) : isInviting ? dare(run) : title;
    const ownGame = {
      label: 'Play myself',
      address: addressOf(run.game, { options: run.options }),
    };
    const wayOut = this.isOwn ? backButton : isInviting || run.level ? nothing : goButton(ownGame);
    return html`<main
      class="play ${isInviting ? 'invitation' : 'replay'}"
      .style=${`--aspect:${cabinet.aspect(frame.view)}`}
    >
      ${isInviting ? nothing : html`<h1 class="spoken">${title}</h1>`}
      <div class="stats">${isInviting ? brand(run) : stats(cabinet, frame, () => {})}</div>
      <div class="corner">${wayOut}${menuButton}</div>
      <div class="stage">${cabinet.board(frame)}</div>
      <div class="panel">
        <div class="message" role="status">
          <p class="muted">${heading}</p>
          ${ending ? result(cabinet, ending) : html`<p>Unfinished run</p>`}
          ${medalWon(medalOf(this.report))} ${captionLines(notesOn(this.report, isInviting))}
        </div>
        ${isInviting ? howToPlay(cabinet, frame, run) : nothing} ${this.buttons(run)}
      </div>
      ${isInviting ? nothing : keyHints(frame.phase)}
    </main>`;
  }

  protected override firstUpdated(): void {
    this.settle();
  }

  private settle(): void {
    letPanelScroll(this);
    this.querySelector<HTMLElement>(this.isInviting ? '.primary' : '.toggle')!.focus();
  }
}
