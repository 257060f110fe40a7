import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameEvent, Tally } from '../../core/game';
import type { Options } from '../../core/options';
import type { Run } from '../../core/run';
import { belongsToBrowser, commandOf } from '../../input/keys';
import { keepAwake, onInterruption } from '../../platform/screen';
import { playSound, setAudible } from '../../platform/sound';
import { reloadOnce, setIdle } from '../../platform/updates';
import { vibrate } from '../../platform/vibration';
import { addressOf, type Request } from '../../play/address';
import type { Phase } from '../../play/frame';
import type { Bots } from '../../play/session';
import { Visit } from '../../play/visit';
import '../app-notices';
import { type Cabinet, loadBots } from '../cabinet';
import { LightElement } from '../element';
import { goTo } from '../navigation';
import { CrashGuard } from './crash-guard';
import { actions, type Commands, corner, message } from './panel';
import { letPanelScroll, stat, stats } from './parts';
import './play.css';

/** The one screen on which every game is played. */
@customElement('play-screen')
export class PlayScreen extends LightElement {
  @property({ attribute: false }) cabinet!: Cabinet;
  @property({ attribute: false }) request!: Request;
  @property({ attribute: false }) opening!: Run;
  @property({ attribute: false }) bots!: Bots;
  @property({ attribute: false }) tally?: Tally;

  private visit!: Visit;
  private wasRunning = false;
  private drawnPhase?: Phase;
  private readonly guard = new CrashGuard();

  private readonly commands: Commands = {
    send: (seat, move) => this.visit.session.input(seat, move),
    pause: () => this.visit.session.pause(),
    resume: () => this.visit.session.resume(),
    hint: () => this.visit.session.toggleHint(),
    newGame: () => {
      const { speed } = this.visit.session;
      this.visit.newGame();
      this.commands.setSpeed(speed);
      this.visit.session.startIfWatched();
    },
    choose: (options) => void this.choose(options).catch(reloadOnce),
    watch: () => {
      const { options } = this.visit.session.run;
      goTo(addressOf(this.cabinet.game.id, { options, seed: this.request.seed, autopilot: true }));
    },
    replay: () => {
      const {
        session: { run },
        tally,
      } = this.visit;
      import('../replay/links').then(
        (links) => links.replay(this.cabinet.game, run, { run, tally }),
        reloadOnce,
      );
    },
    share: () => {
      const { run } = this.visit.session;
      import('../replay/links').then((links) => links.share(this.cabinet.game, run), reloadOnce);
    },
    setSpeed: (speed) => {
      this.visit.session.speed = speed;
      this.onChange([]);
    },
  };

  override connectedCallback(): void {
    super.connectedCallback();
    const { cabinet, commands, signal } = this;
    this.visit = new Visit(cabinet.game, this.request, this.opening, this.bots, this.onChange);
    if (this.tally) this.visit.tally = this.tally;
    this.visit.session.startIfWatched();
    this.onChange([]);
    this.addEventListener('pointerdown', this.guard, true);
    this.addEventListener('click', this.guard, true);
    addEventListener('keydown', this.onKey, { signal });
    for (const type of ['storage', 'focus']) addEventListener(type, this.catchUp, { signal });
    onInterruption(commands.pause, signal);
    const stopListening = cabinet.listen?.(this, commands.send);
    signal.addEventListener('abort', () => {
      stopListening?.();
      commands.pause();
    });
  }

  private async choose(options: Options): Promise<void> {
    const bots = await loadBots(this.cabinet, options);
    // The player may have started, or left, while a bot was on its way.
    if (!this.isConnected || this.visit.session.phase !== 'ready') return;
    history.replaceState(null, '', addressOf(this.cabinet.game.id, { ...this.request, options }));
    this.visit.choose(options, bots);
    this.onChange([]);
  }

  private readonly catchUp = (): void => {
    this.visit.catchUp();
    this.requestUpdate();
  };

  private readonly onChange = (events: readonly GameEvent[]): void => {
    const { session, replaces, tally } = this.visit;
    // The device opens before a run's first sound, and closes after its last.
    if (session.isRunning && !this.wasRunning) setAudible(true);
    for (const { kind } of events) {
      if (session.speed === 1) playSound(kind);
      if (session.people > 0) vibrate(kind);
    }
    if (!session.isRunning && this.wasRunning) setAudible(false);
    this.wasRunning = session.isRunning;
    keepAwake(session.isRunning);

    if (session.phase === 'over') this.guard.raise();
    if (this.isConnected) {
      const holdsTally = session.people === 2 && tally.some(Boolean);
      setIdle(session.phase === 'ready' && !replaces && !holdsTally);
    }
    this.requestUpdate();
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    if (belongsToBrowser(event)) return;
    const action = this.actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  };

  private actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { commands } = this;
    const { phase } = this.visit.session;
    const command = commandOf(event);
    if (command === 'pause') return phase === 'paused' ? commands.resume : commands.pause;
    if (command === 'confirm' && event.target instanceof HTMLButtonElement) return undefined;
    if (command === 'confirm' && phase === 'over')
      return () => this.guard.isUp || commands.newGame();
    const binding = this.cabinet.keys[event.code];
    return binding && (() => commands.send(...binding));
  }

  protected override render(): TemplateResult {
    const { cabinet, visit, commands } = this;
    const { frame, isRunning } = visit.session;
    const { beat } = this.request;
    return html`<main
      class="play"
      tabindex="-1"
      data-phase=${frame.phase}
      .style=${`--aspect:${cabinet.aspect}`}
    >
      <h1 class="spoken">${cabinet.title}</h1>
      <div class="stats">
        ${stats(cabinet, frame, commands.send)}
        ${beat === undefined || frame.people > 1 ? nothing : stat('To beat', beat)}
        ${visit.best === null ? nothing : stat('Best', visit.best)}
      </div>
      <div class="corner">${corner(cabinet, frame, commands)}</div>
      <div class="stage">${cabinet.board(frame)}</div>
      <div class="panel">
        <div class="message" role="status">${message(cabinet, visit, frame)}</div>
        ${isRunning ? nothing : html`<app-notices></app-notices>`}
        ${actions(cabinet, visit, frame, commands)}
      </div>
    </main>`;
  }

  protected override updated(): void {
    const { phase } = this.visit.session;
    if (phase === this.drawnPhase) return;
    this.drawnPhase = phase;

    letPanelScroll(this);

    // The focus goes to the likeliest button, or else to the game. A flap button keeps it.
    const primary = this.querySelector<HTMLElement>('.primary');
    if (primary) primary.focus();
    else if (!document.activeElement?.closest('.panel')) this.querySelector('main')!.focus();
  }
}
