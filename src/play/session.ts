import type { Game, GameEvent, Move, Outcome, Seat } from '../core/game';
import { playThrough, record, type Run } from '../core/run';
import { startClock } from '../platform/clock';

export type Phase = 'ready' | 'countdown' | 'playing' | 'paused' | 'over';

/** One moment of a game: all that is needed to draw it. */
export interface Frame<View = unknown> {
  readonly view: View;
  readonly phase: Phase;
  /** Which seats have said that they are ready, and the number that the countdown shows. */
  readonly ready: readonly boolean[];
  readonly count: number;
  readonly score: number;
  readonly outcome: Outcome | null;
  /** For each seat, the move that waits for the next step. */
  readonly next: readonly (Move | undefined)[];
  /** Steps taken since this screen opened, and what happened in the last of them. */
  readonly steps: number;
  readonly events: readonly GameEvent[];
  /** How much of the wait for the next step has passed, from 0 to 1. */
  readonly progress: number;
}

const COUNTDOWN_FROM = 3;
const COUNTDOWN_BEAT_MS = 500;

/** A run being played: its phase, the moves that wait, and the clock that uses them up. */
export class Session<State = unknown, View = unknown> {
  phase: Phase;

  private state: State;
  private queues: Move[][];
  private readonly ready: boolean[] = [];
  private count = 0;
  private steps = 0;
  private events: readonly GameEvent[] = [];
  private progress = 1;
  private stopClock = (): void => {};

  constructor(
    private readonly game: Game<State, View>,
    public run: Run,
    /** Called after every change, with what has happened since the last call. */
    private readonly onChange: (events: readonly GameEvent[]) => void,
  ) {
    this.state = playThrough(game, run);
    this.queues = Array.from({ length: game.seats(run.options) }, () => []);
    this.phase = game.outcome(this.state) ? 'over' : run.steps > 0 ? 'paused' : 'ready';
  }

  get frame(): Frame<View> {
    const { game, state, phase, ready, count, steps, events, progress } = this;
    return {
      view: game.view(state),
      score: game.score(state),
      outcome: game.outcome(state),
      next: this.queues.map((queue) => queue[0]),
      phase,
      ready,
      count,
      steps,
      events,
      progress,
    };
  }

  get isRunning(): boolean {
    return this.phase === 'playing' || this.phase === 'countdown';
  }

  /** Whether another step will come by itself. */
  get isTicking(): boolean {
    return this.phase === 'playing' && this.game.delay(this.state) !== null;
  }

  input(seat: Seat, move: Move): void {
    const { game } = this;
    if (this.phase === 'paused' || this.phase === 'over') return;
    if (this.phase === 'countdown' && game.moveKind === 'flap') return;
    if (this.phase === 'ready' && this.queues.length > 1) return this.getReady(seat);

    const wasWaiting = this.phase !== 'countdown' && !this.isTicking;
    const queue = this.queues[seat]!;
    const isAdmitted = game.admits(this.state, seat, queue, move);
    if (isAdmitted) queue.push(move);
    if (this.phase === 'ready') this.enter('playing');
    if (isAdmitted) this.onChange([{ kind: game.moveKind, seat }]);
    if (wasWaiting) this.play();
  }

  pause(): void {
    if (!this.isRunning) return;
    this.queues = this.queues.map(() => []);
    this.enter('paused');
  }

  resume(): void {
    if (this.phase !== 'paused') return;
    if (this.game.delay(this.state) === null) this.play();
    else this.countDown();
  }

  private enter(phase: Phase): void {
    this.stopClock();
    this.phase = phase;
    this.onChange([]);
  }

  /** Two players start together: a first input says "ready", and does not steer. */
  private getReady(seat: Seat): void {
    this.ready[seat] = true;
    if (this.ready[0] && this.ready[1]) this.countDown();
    else this.onChange([]);
  }

  private countDown(): void {
    this.count = COUNTDOWN_FROM;
    this.enter('countdown');
    this.stopClock = startClock({
      delay: () => COUNTDOWN_BEAT_MS,
      step: () => --this.count === 0 && this.play(),
      draw: () => this.onChange([]),
    });
  }

  private play(): void {
    this.enter('playing');
    const isAnswered = this.queues.some((queue) => queue.length > 0);
    if (this.game.delay(this.state) === null && isAnswered) this.onChange(this.step());

    const events: GameEvent[] = [];
    this.stopClock = startClock({
      delay: () => (this.isTicking ? this.game.delay(this.state) : null),
      step: () => events.push(...this.step()),
      draw: (progress) => {
        this.progress = progress;
        this.onChange(events.splice(0));
      },
    });
  }

  private step(): readonly GameEvent[] {
    const moves = this.queues.map((queue) => queue.shift() ?? null);
    const { state, events } = this.game.step(this.state, moves);
    this.run = record(this.game, this.run, moves);
    this.state = state;
    this.events = events;
    this.steps++;
    for (const { kind, seat } of events) if (kind === 'bump') this.queues[seat] = [];
    if (this.game.outcome(state)) {
      this.phase = 'over';
      this.queues = this.queues.map(() => []);
    }
    return events;
  }
}
