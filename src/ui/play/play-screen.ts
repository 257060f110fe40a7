import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Options } from '../../core/options';
import { storeChanged } from '../../data/store';
import { titleOf } from '../../games/list';
import { hush, meetsHush } from '../../input/guard';
import { commandOf } from '../../input/keys';
import { dismissShown } from '../../platform/notices';
import { nextTask, type Pacing } from '../../platform/slices';
import type { Phase } from '../../play/frame';
import { readSnapshot } from '../../play/snapshot';
import type { Mode } from '../../play/modes';
import { Visit } from '../../play/visit';
import '../app-notices';
import type { Cabinet, Send } from '../cabinet';
import { playSounds } from '../controllers/sounds';
import { followDay } from '../controllers/day';
import {
  allowUpdateWhile,
  answerKeys,
  holdBackGesture,
  pauseWhenInterrupted,
  stayAwakeWhile,
} from '../controllers/device';
import { Effect, watch, whileConnected } from '../controllers/effect';
import { showAnimations } from '../controllers/animations';
import { LightElement } from '../element';
import { emit } from '../navigation';
import { reportProblem } from '../problems';
import type { Screen } from '../routes';
import type { Route } from '../trail';
import { captions } from './caption';
import { actions, corner, loadSharing, message, type Scene } from './panel';
import { captionLines, keyHints, letPanelScroll, stat, stats } from './parts';

let goals: Scene['goals'];

const fetchGoals = (): Promise<unknown> =>
  import('./goal').then((fetched) => (goals = fetched)).catch(() => {});

export async function playScreen(
  mode: Mode,
  cabinet: Cabinet,
  { afresh, snapshot }: Route,
  pacing: Pacing,
): Promise<Screen> {
  const { id } = mode.game;
  const visit = await Visit.open(mode, { afresh, snapshot: readSnapshot(id, snapshot) }, pacing);
  if (visit.loop.phase !== 'ready') await fetchGoals();
  return {
    title: titleOf(id),
    content: html`<play-screen .cabinet=${cabinet} .visit=${visit}></play-screen>`,
    leave: () => visit.loop.pause(),
  };
}

/** The one screen on which every game is played. */
@customElement('play-screen')
export class PlayScreen extends LightElement {
  @property({ attribute: false }) cabinet!: Cabinet;
  @property({ attribute: false }) visit!: Visit;

  private drawnPhase?: Phase;

  constructor() {
    super();
    watch(this, () => this.visit.changed);
    watch(this, () => storeChanged);
    playSounds(
      this,
      () => this.visit,
      () => this.cabinet,
    );
    showAnimations(
      this,
      () => this.visit,
      () => this.cabinet,
    );
    stayAwakeWhile(this, () => this.visit.loop.isTicking);
    allowUpdateWhile(this, () => this.visit.isIdle);
    pauseWhenInterrupted(this, () => this.visit.loop);
    holdBackGesture(this, () => this.visit.loop);
    followDay(this);
    whileConnected(this, () => void fetchGoals().then(() => this.requestUpdate()));
    // A run's end will need it, and by then a release may have replaced it on the host.
    new Effect(
      this,
      () => this.visit.loop.phase !== 'ready',
      (hasBegun) => void (hasBegun && loadSharing().catch(() => {})),
    );
    answerKeys(this, (event) => this.actionFor(event));
    new Effect(
      this,
      () => this.cabinet,
      (cabinet) => cabinet.listen?.(this, this.send),
    );
    new Effect(
      this,
      () => this.visit,
      (visit) => {
        visit.loop.start();
        const unsubscribe = storeChanged.subscribe(() => void visit.catchUp());
        return () => (unsubscribe(), visit.loop.pause());
      },
    );
    new Effect(
      this,
      () => this.visit.snapshot,
      (snapshot) => emit(this, 'remember', { address: this.visit.address, snapshot }),
    );
  }

  private readonly send: Send = (seat, move) => this.visit.loop.input(seat, move);

  private readonly newGame = (): void => {
    const address = this.visit.mode.successor?.();
    if (address) return emit(this, 'navigate', { address });
    dismissShown();
    this.visit.newGame();
  };

  private readonly choose = (options: Options): void =>
    void this.visit.choose(options).catch(reportProblem);

  private onBoardClick(): void {
    if (this.visit.loop.phase === 'over' && this.cabinet.restartsOnMove) this.newGame();
  }

  private actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { loop } = this.visit;
    const command = commandOf(event);
    if (command === 'pause') return () => (loop.phase === 'paused' ? loop.resume() : loop.pause());
    if (command === 'confirm' && event.target instanceof HTMLButtonElement) return undefined;
    // With NumLock off, the number pad's arrows have their own places and the arrows' names.
    const binding = this.cabinet.keys[event.code] ?? this.cabinet.keys[event.key];
    const restarts = command === 'confirm' || (binding && this.cabinet.restartsOnMove);
    if (loop.phase === 'over' && restarts) return () => meetsHush() || this.newGame();
    const isResting = loop.phase === 'paused' || loop.phase === 'over';
    return binding && !isResting ? () => this.send(...binding) : undefined;
  }

  protected override render(): TemplateResult {
    const { cabinet, visit, send, newGame, choose } = this;
    const { frame, isTicking } = visit.loop;
    const { game, target, hidesBest } = visit.mode;
    const { best } = visit;
    const scene: Scene = { cabinet, visit, frame, goals, send, newGame, choose };
    return html`<main
      class="play"
      tabindex="-1"
      data-phase=${frame.phase}
      ?data-ahead=${visit.isAhead}
      .style=${`--aspect:${cabinet.aspect(frame.view)}`}
    >
      <h1 class="spoken">${titleOf(game.id)}</h1>
      <div class="stats">
        ${stats(cabinet, frame, send, visit.mode.origin ? undefined : visit.tally)}
        ${target && frame.people < 2 ? stat('To beat', target.score) : nothing}
        ${best && !hidesBest && (best.score || !game.par) ? stat('Best', best.score) : nothing}
      </div>
      <div class="corner">${corner(scene)}</div>
      <div class="stage" @click=${this.onBoardClick}>${cabinet.board(frame)}</div>
      <div class="panel">
        <div class="message" role="status">${message(scene)}</div>
        ${isTicking ? nothing : html`<app-notices></app-notices>`}
        ${captionLines(captions(cabinet, visit))}
        ${frame.phase === 'playing' || frame.phase === 'countdown' ? (cabinet.track?.(scene) ?? goals?.medalTrack(visit)) : nothing}
        ${cabinet.actions?.(scene) ?? actions(scene)}
      </div>
      ${keyHints(frame.phase)}
    </main>`;
  }

  protected override updated(): void {
    const { phase } = this.visit.loop;
    if (phase === this.drawnPhase) return;
    if (phase === 'over' && this.drawnPhase) hush({ gapMs: 400, atMostMs: 1500 });
    // It takes a layout, which together with the first drawing would hold up a slow phone.
    if (this.drawnPhase) this.settle();
    else void nextTask().then(() => this.isConnected && this.settle());
    this.drawnPhase = phase;
  }

  private settle(): void {
    letPanelScroll(this);

    // The focus goes to the likeliest button, or else to the game. A button that plays keeps it.
    const primary = this.querySelector<HTMLElement>('.primary');
    if (primary) primary.focus();
    else if (!document.activeElement?.closest('.panel')) this.querySelector('main')!.focus();
  }
}
