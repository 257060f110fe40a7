import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { type GameEvent, isAtPar } from '../../core/game';
import type { Observable } from '../../core/observable';
import { optionsText } from '../../core/options';
import { settings } from '../../data/settings';
import { storeChanged } from '../../data/store';
import { startQuietPeriod, isInQuietPeriod } from '../../input/guard';
import { belongsToBrowser } from '../../input/keys';
import { freeSeats } from '../../input/seats';
import { nextTask } from '../../platform/slices';
import {
  comparableBest,
  eventsWithHighlights,
  hidesGhosts,
  isAhead,
  targetOf,
} from '../../play/targets';
import type { Phase } from '../../play/frame';
import type { Loop } from '../../play/loop';
import { startingAs } from '../../play/session';
import type { Visit } from '../../play/visit';
import { allIn, answerTo } from '../actions';
import type { Cabinet, Scene, Send } from '../cabinet';
import { showAnimations } from '../controllers/animations';
import { followDay } from '../controllers/day';
import {
  allowUpdateWhile,
  answerKeys,
  holdBackGesture,
  pauseWhenInterrupted,
  stayAwakeWhile,
} from '../controllers/device';
import { Effect, watch, whileConnected } from '../controllers/effect';
import { LightElement } from '../element';
import { seatGamepadsIn } from '../gamepad';
import { emit } from '../navigation';
import { reportProblem } from '../problems';
import type { Screen } from '../screen';
import { playSounds } from '../sounds';
import { endArrival, endContents } from './awaited-end';
import { startOver } from './common-actions';
import { isVeiled } from './message';
import {
  cornerAndPanel,
  type PanelContents,
  fillsScreen,
  panelWords,
  standing,
  UNTIL_THE_END,
} from './panel';
import { keyHints, letPanelScroll, stat } from './parts';
import './play.css';

export async function playScreen(cabinet: Cabinet, visit: Visit): Promise<Screen> {
  if (visit.ending) await endArrival;
  return {
    title: visit.loop.cursor.game.title,
    content: html`<play-screen
      .cabinet=${cabinet}
      .visit=${visit}
      .events=${eventsWithHighlights(visit)}
    ></play-screen>`,
    leave: () => visit.loop.pause(),
  };
}

/** The result that the run is measured against: a target, or else the player's best. */
function figureToBeat({ visit, frame }: Scene): unknown {
  const target = targetOf(visit);
  const best = comparableBest(visit);
  const isAgainstOwnBest = best && visit.ghosts[0] && visit.ghosts.every(({ isMine }) => isMine);
  if (target && frame.people < 2 && !isAgainstOwnBest)
    return stat(isAtPar(target) ? 'To match' : 'To beat', target.score);
  if (isAhead(visit) && !visit.ending) return html`<p class="new-best">New best</p>`;
  // On a course with an end, a best of 0 would read as a result.
  if (!best || (!best.score && visit.loop.cursor.game.par)) return nothing;
  return best.score ? stat('Best', best.score) : html`<p class="spoken">Best 0</p>`;
}

/** The one screen on which every game is played. */
@customElement('play-screen')
export class PlayScreen extends LightElement {
  @property({ attribute: false }) cabinet!: Cabinet;
  @property({ attribute: false }) visit!: Visit;
  @property({ attribute: false }) events!: Observable<readonly GameEvent[]>;

  private drawnPhase?: Phase;
  /** The name of the button that made moves and had the focus, which it gets back after a pause. */
  private chosenMove: string | null = null;
  private panel?: { words: unknown[] | undefined; parts: [TemplateResult, TemplateResult] };

  constructor() {
    super();
    const loop = (): Loop => this.visit.loop;
    const events = (): Observable<readonly GameEvent[]> => this.events;
    watch(this, events);
    followDay(this);
    playSounds(this, loop, events, () => this.cabinet.board.sounds);
    showAnimations(this, loop, events, () => this.cabinet.board.animations);
    stayAwakeWhile(this, () => loop().isTicking);
    allowUpdateWhile(this, () => this.visit.isIdle);
    pauseWhenInterrupted(this, loop);
    holdBackGesture(this, loop);
    new Effect(this, loop, (current) => this.seatGamepads(current));
    answerKeys(this, (event) => this.answerTo(event));
    whileConnected(this, (signal) => {
      this.cabinet.input.listen?.(this, this.send, () => loop().frame, signal);
      loop().start();
      return () => loop().pause();
    });
    whileConnected(this, (signal) => {
      const { visit } = this;
      const follow = (): void => visit.setOnScreen(!document.hidden);
      document.addEventListener('visibilitychange', follow, { signal });
      follow();
      return () => visit.setOnScreen(false);
    });
    whileConnected(this, () => storeChanged.subscribe(() => this.onStoreChange()));
    whileConnected(this, (signal) => addEventListener('resize', () => this.fitBoard(), { signal }));
    new Effect(
      this,
      () => this.visit.ending ?? this.visit.session.address,
      () => this.remember(),
    );
  }

  private readonly send: Send = (seat, move) => this.visit.loop.input(seat, move);

  /** Gamepads keep their seats from round to round, and choose again for a new match. */
  private seatGamepads(loop: Loop): (() => void) | undefined {
    if (loop.frame.people < 2) return undefined;
    if (loop.phase === 'ready' && !this.visit.tally.some(Boolean)) freeSeats();
    return seatGamepadsIn(loop);
  }

  private onFocus({ target }: FocusEvent): void {
    if (target instanceof HTMLElement && target.hasAttribute('data-instant'))
      this.chosenMove = target.ariaLabel;
  }

  private remember(): void {
    const { session, openedOn, ending } = this.visit;
    emit(this, 'remember', { address: session.address, snapshot: { openedOn, ending } });
  }

  private get scene(): Scene {
    const { cabinet, visit } = this;
    return { cabinet, visit, frame: visit.loop.frame, go: (to) => emit(this, 'navigate', to) };
  }

  private get contents(): PanelContents {
    return this.visit.loop.phase === 'over' ? endContents : UNTIL_THE_END;
  }

  /** Draws a run's end again if that was drawn before its code had arrived. */
  private async completeEnd(): Promise<void> {
    const drawn = endContents;
    await endArrival;
    if (endContents === drawn) return;
    this.requestUpdate();
    await this.updateComplete;
    this.fitAndFocus();
  }

  private onStoreChange(): void {
    // A running game is the one that writes, and it is drawn at each step anyway.
    if (this.visit.loop.isTicking) return;
    this.requestUpdate();
    void this.visit.catchUp();
  }

  private onBoardClick(): void {
    if (this.visit.ending && this.cabinet.input.restartsOnMove) startOver(this.scene);
  }

  private answerTo(event: KeyboardEvent): (() => void) | undefined {
    const { scene } = this;
    const { phase, view } = scene.frame;
    const { input } = this.cabinet;
    // With NumLock off, the number pad's arrows have their own places and the arrows' names.
    const binding = input.keys[event.code] ?? input.keys[event.key];
    // Space presses a button that the player has moved the focus to.
    const isForButton =
      event.key === ' ' && (event.target as Element).matches?.('button:not(.primary)');
    const isMove = binding && !isForButton && !belongsToBrowser(event);

    if (isMove && phase !== 'paused' && phase !== 'over')
      return () => {
        if (!event.repeat || input.repeatsKeys?.(view)) this.send(...binding);
      };
    const ofAction = answerTo(event, allIn(this.contents.placesIn(scene)));
    if (phase !== 'over') return ofAction;

    const answer = isMove && input.restartsOnMove ? () => startOver(scene) : ofAction;
    // A key that was meant for the run must not dismiss its result.
    return (
      answer &&
      (() => {
        if (!event.repeat && !isInQuietPeriod()) answer();
      })
    );
  }

  /** Gives the same templates as before while a running game's words are unchanged. */
  private panelFor(scene: Scene): [TemplateResult, TemplateResult] {
    const words = scene.visit.loop.isTicking ? panelWords(scene) : undefined;
    const before = this.panel?.words;
    if (!this.panel || !words || !before || words.some((one, at) => one !== before[at]))
      this.panel = { words, parts: cornerAndPanel(this.contents, scene, this.send) };
    return this.panel.parts;
  }

  protected override render(): TemplateResult {
    const { scene, visit } = this;
    const { frame } = scene;
    const { verdict } = visit;
    const { board } = this.cabinet;
    const ghosts = hidesGhosts(visit) ? [] : visit.ghosts.map((ghost) => ghost.beside(frame));
    const [corner, panel] = this.panelFor(scene);
    const fills = fillsScreen(scene);
    return html`<main
      class="play"
      tabindex="-1"
      data-phase=${frame.phase}
      data-winner=${frame.outcome?.winner ?? nothing}
      ?data-fills=${fills}
      ?data-watched=${frame.people === 0}
      ?data-covered=${frame.phase === 'paused' || (frame.phase === 'over' && !visit.course.isPuzzle)}
      ?data-veiled=${isVeiled(scene)}
      ?data-pad=${settings().pad}
      ?data-ahead=${isAhead(visit)}
    >
      <h1 class="spoken">${visit.loop.cursor.game.title}</h1>
      <div class="stats">
        ${visit.hasReceipt ? nothing : html`${board.figures(frame, this.send, verdict.isRound ? visit.tally : undefined)} ${figureToBeat(scene)}`}
        ${fills && visit.loop.isRunning ? standing(scene) : nothing}
      </div>
      <div class="corner">${guard([corner], () => corner)}</div>
      <div class="stage" @click=${this.onBoardClick}>${board.draw(frame, ghosts)}</div>
      <div class="panel" @focusin=${this.onFocus}>${guard([panel], () => panel)}</div>
      ${guard([frame.phase], () => keyHints(frame.phase))}
    </main>`;
  }

  /** Until its first step, a new game takes the shape that fits the room for its board. */
  private fitBoard(): void {
    const { visit, cabinet } = this;
    const { session, loop, run } = visit;
    const hasBegun = run.steps > 0 || (loop.hasPeople && loop.phase !== 'ready');
    if (!cabinet.board.fitted || !session.fitsScreen || hasBegun) return;
    // Before the first drawing the window stands in for the stage, which nearly always saves drawing two boards.
    const room = this.querySelector('.stage') ?? document.documentElement;
    const { clientWidth: width, clientHeight: height } = room;
    const options = cabinet.board.fitted(run.options, { width, height });
    if (optionsText(options) !== optionsText(run.options))
      visit.changeTo(startingAs(session, { ...session.start, options }));
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.fitBoard();
  }

  protected override updated(): void {
    this.fitBoard();
    const { phase } = this.visit.loop;
    if (phase === this.drawnPhase) return;
    if (phase === 'ready') this.chosenMove = null;
    if (phase === 'over') this.completeEnd().catch(reportProblem);
    if (phase === 'over' && this.drawnPhase) startQuietPeriod({ gapMs: 400, atMostMs: 1500 });
    // Measuring the panel forces a layout, so the first time it waits until the board has been drawn.
    if (this.drawnPhase) this.fitAndFocus();
    else void nextTask().then(() => this.fitAndFocus());
    this.drawnPhase = phase;
  }

  private fitAndFocus(): void {
    if (!this.isConnected) return;
    letPanelScroll(this);

    // The focus goes to the likeliest button, or else to the game. A button that plays keeps it.
    const likeliest =
      this.querySelector<HTMLElement>('.primary') ??
      this.querySelector<HTMLElement>(`.panel [aria-label="${this.chosenMove}"]`);
    if (likeliest) likeliest.focus();
    else if (!document.activeElement?.closest('.panel')) this.querySelector('main')!.focus();
  }
}
