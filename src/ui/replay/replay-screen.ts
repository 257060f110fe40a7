import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { decodeRun, findCode } from '../../core/code';
import type { Run } from '../../core/run';
import { buildTimeline, type Timeline } from '../../core/timeline';
import { GAMES } from '../../games/all';
import { belongsToBrowser, commandOf } from '../../input/keys';
import { onInterruption } from '../../platform/screen';
import { inSlices } from '../../platform/slices';
import { addressOf } from '../../play/address';
import { Playback } from '../../play/playback';
import { NO_GAMES } from '../../play/tallies';
import type { Cabinet } from '../cabinet';
import { CATALOG } from '../catalog';
import { LightElement } from '../element';
import { goTo, hasWayBack } from '../navigation';
import { helpNote, letPanelScroll, menuButton, result, speedButton, stats } from '../play/parts';
import { share } from './links';
import './replay.css';

interface Recording {
  readonly cabinet: Cabinet;
  readonly run: Run;
  readonly timeline: Timeline;
}

/** Reads and plays through the run in an address, and gives the screen that shows it. */
export async function replayAt(hash: string, signal: AbortSignal): Promise<TemplateResult> {
  const { game, run } = decodeRun(GAMES, findCode(hash));
  const cabinet = await CATALOG.get(game.id)!();
  const timeline = await inSlices(buildTimeline(game, run), signal);
  return html`<replay-screen .recording=${{ cabinet, run, timeline }}></replay-screen>`;
}

const backButton = html`<button @click=${() => history.back()}>Back</button>`;

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

@customElement('replay-screen')
export class ReplayScreen extends LightElement {
  @property({ attribute: false }) recording!: Recording;

  private playback!: Playback;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal, recording } = this;
    this.playback = new Playback(recording.cabinet.game, recording.timeline, () =>
      this.requestUpdate(),
    );
    const pause = (): void => this.playback.pause();
    onInterruption(pause, signal);
    signal.addEventListener('abort', pause);
    addEventListener('keydown', (event) => this.onKey(event), { signal });
    this.playback.play();
  }

  private onKey(event: KeyboardEvent): void {
    if (belongsToBrowser(event)) return;
    const by = STEP_KEYS[event.key];
    const command = commandOf(event);
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (command === 'pause' || (command === 'confirm' && !isOnButton)) this.toggle();
    // The seek bar steps by itself.
    else if (by && !(event.target instanceof HTMLInputElement)) this.stepBy(by);
  }

  private toggle(): void {
    if (this.playback.isPlaying) this.playback.pause();
    else this.playback.play();
  }

  private stepBy(steps: number): void {
    this.playback.seek(this.playback.step + steps);
  }

  private transport(): TemplateResult {
    const { playback } = this;
    const seek = (event: Event): void =>
      playback.seek((event.target as HTMLInputElement).valueAsNumber);
    const setSpeed = (speed: number): void => {
      playback.speed = speed;
      this.requestUpdate();
    };
    return html`<input
        type="range"
        aria-label="Step"
        max=${playback.length}
        .valueAsNumber=${live(playback.step)}
        @input=${seek}
      />
      <div class="buttons">
        <button aria-label="Step back" @click=${() => this.stepBy(-1)}>&lt;</button>
        <button class="toggle" @click=${this.toggle}>
          ${playback.isPlaying ? 'Pause' : 'Play'}
        </button>
        <button aria-label="Step forward" @click=${() => this.stepBy(1)}>&gt;</button>
        ${speedButton(playback.speed, setSpeed)}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { cabinet, run, timeline } = this.recording;
    const { game } = cabinet;
    const { frame } = this.playback;
    const [score, outcome] = [game.score(timeline.last), game.outcome(timeline.last)];
    const challenge = addressOf(game.id, { ...run, beat: score });
    return html`<main class="play replay" .style=${`--aspect:${cabinet.aspect}`}>
      <h1 class="spoken">Replay of ${cabinet.title}</h1>
      <div class="stats">${stats(cabinet, frame, () => {})}</div>
      <div class="corner">${hasWayBack() ? backButton : nothing}${menuButton}</div>
      <div class="stage">${cabinet.board(frame)}</div>
      <div class="panel">
        <div class="message" role="status">
          <p class="muted">
            ${frame.outcome ? cabinet.verdict(frame.outcome, frame) : `Replay of ${cabinet.title}`}
          </p>
          ${outcome ? result(cabinet, { ...frame, score }, outcome, NO_GAMES) : html`<p>Unfinished run</p>`}
          ${helpNote(run)}
        </div>
        ${this.transport()}
        <div class="buttons">
          <button class="primary" @click=${() => goTo(challenge)}>Beat this</button>
          <button @click=${() => share(game, run)}>Share</button>
        </div>
      </div>
    </main>`;
  }

  protected override firstUpdated(): void {
    letPanelScroll(this);
    this.querySelector<HTMLElement>('.toggle')!.focus();
  }
}
