import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { addToTally, type Move, type Seat, type Tally } from '../../core/game';
import { type Options, withDefaults } from '../../core/options';
import { newRun } from '../../core/run';
import { belongsToBrowser, commandOf } from '../../input/keys';
import { addressOf, type Request } from '../../play/address';
import { type Frame, type Phase, Session } from '../../play/session';
import type { Cabinet } from '../cabinet';
import { LightElement } from '../element';
import { CrashGuard } from './crash-guard';
import { menuButton, optionButtons, pauseButton, stat } from './parts';
import './play.css';

/** The one screen on which every game is played. */
@customElement('play-screen')
export class PlayScreen extends LightElement {
  @property({ attribute: false }) cabinet!: Cabinet;
  @property({ attribute: false }) request!: Request;

  private session!: Session;
  private tally: Tally = [0, 0, 0];
  private focusedIn?: Phase;
  private stopListening?: () => void;
  private readonly guard = new CrashGuard();

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener('pointerdown', this.guard, true);
    this.addEventListener('click', this.guard, true);
    addEventListener('keydown', this.onKey);
    this.stopListening = this.cabinet.listen?.(this, this.send);
    this.newGame();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKey);
    this.stopListening?.();
    this.session.close();
  }

  private readonly send = (seat: Seat, move: Move): void => this.session.input(seat, move);
  private readonly pause = (): void => this.session.pause();
  private readonly resume = (): void => this.session.resume();

  private readonly newGame = (): void => {
    const { game } = this.cabinet;
    const options = this.request.options ?? withDefaults(game.options);
    const seed = this.request.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]!;
    this.session?.close();
    this.session = new Session(game, newRun(game, options, seed), () => {
      const { outcome } = this.session.frame;
      if (outcome) {
        this.guard.raise();
        this.tally = addToTally(this.tally, outcome);
      }
      this.requestUpdate();
    });
    this.requestUpdate();
  };

  private readonly choose = (options: Options): void => {
    this.request = { ...this.request, options };
    history.replaceState(null, '', addressOf(this.cabinet.game.id, this.request));
    this.newGame();
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    if (belongsToBrowser(event)) return;
    const action = this.actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  };

  private actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { phase } = this.session;
    const command = commandOf(event);
    if (command === 'pause') return phase === 'paused' ? this.resume : this.pause;
    if (command === 'confirm' && event.target instanceof HTMLButtonElement) return undefined;
    if (command === 'confirm' && phase === 'over') return () => this.guard.isUp || this.newGame();
    const binding = this.cabinet.keys[event.code];
    return binding && (() => this.send(...binding));
  }

  protected override render(): TemplateResult {
    const { cabinet, session } = this;
    const { frame } = session;
    return html`<main
      class="play"
      tabindex="-1"
      data-phase=${frame.phase}
      .style=${`--aspect:${cabinet.aspect}`}
    >
      <h1 class="spoken">${cabinet.title}</h1>
      <div class="stats">${cabinet.stats?.(frame) ?? stat('Score', frame.score)}</div>
      <div class="corner">
        ${session.isRunning ? pauseButton(this.pause) : frame.phase === 'ready' ? menuButton : nothing}
      </div>
      <div class="stage">${cabinet.board(frame)}</div>
      <div class="panel">
        <div class="message" role="status">${this.message(frame)}</div>
        ${this.actions(frame)}
      </div>
    </main>`;
  }

  private message(frame: Frame): unknown {
    const { phase, outcome, score, count } = frame;
    if (phase === 'ready') return html`<p class="goal">${this.cabinet.goal(frame)}</p>`;
    if (phase === 'countdown') return html`<p class="count">${count}</p>`;
    if (phase === 'paused') return html`<p class="headline">Paused</p>`;
    if (!outcome) return nothing;
    return html`<p class="muted">${this.cabinet.verdict(outcome, frame)}</p>
      ${this.cabinet.result?.(outcome, this.tally) ?? html`<p class="headline">Final score ${score}</p>`}`;
  }

  private actions(frame: Frame): TemplateResult {
    const { cabinet, session } = this;
    if (frame.phase === 'paused') {
      return html`<div class="buttons">
        <button class="primary" @click=${this.resume}>Resume</button>
        <button @click=${this.newGame}>New game</button>
        ${menuButton}
      </div>`;
    }
    if (frame.phase === 'over') {
      return html`<div class="buttons">
        <button class="primary" @click=${this.newGame}>Play again</button>
        ${menuButton}
      </div>`;
    }
    const options =
      frame.phase === 'ready'
        ? optionButtons(cabinet.game.options, session.run.options, this.choose)
        : [];
    return html`${cabinet.controls(frame, this.send)}
    ${options.length > 0 ? html`<div class="buttons">${options}</div>` : nothing}`;
  }

  /** After each change of phase the focus goes to the likeliest button, or else to the game. */
  protected override updated(): void {
    const { phase } = this.session;
    if (phase === this.focusedIn) return;
    this.focusedIn = phase;
    const primary = this.querySelector<HTMLElement>('.primary');
    if (primary) primary.focus();
    else if (!this.contains(document.activeElement)) this.querySelector('main')!.focus();
  }
}
