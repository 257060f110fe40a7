import type { Bot } from '../core/bot';
import type { Game, GameEvent, Move, Seat } from '../core/game';
import { playThrough, record, type Run } from '../core/run';
import { startClock } from '../platform/clock';
import type { Frame, Phase } from './frame';

/** By seat; a seat without a bot is a person's. */
export type Bots = readonly (Bot | undefined)[];

const COUNTDOWN_FROM = 3;
const COUNTDOWN_BEAT_MS = 500;
/** How long the computer appears to think, where the game would wait for a move. */
export const THINKING_MS = 300;

/** A run being played: its phase, the moves that wait, and the clock that uses them up. */
export class Session<State = unknown, View = unknown> {
  phase: Phase;
  /** For watching: 2 is twice as fast. */
  speed = 1;
  readonly people: number;

  private queues: Move[][];
  private readonly memories: unknown[];
  private readonly ready: boolean[] = [];
  private count = 0;
  private hinting = false;
  private steps = 0;
  private events: readonly GameEvent[] = [];
  private progress = 1;
  private stopClock = (): void => {};

  constructor(
    private readonly game: Game<State, View>,
    public run: Run,
    /** Called after every change, with what has happened since the last call. */
    private readonly onChange: (events: readonly GameEvent[]) => void,
    private readonly bots: Bots = [],
    public state: State = playThrough(game, run),
  ) {
    this.queues = Array.from({ length: game.seats(run.options) }, () => []);
    this.people = this.queues.filter((_, seat) => !bots[seat]).length;
    // A bot's seed is its own, so that it learns nothing of the game's.
    const seeds = crypto.getRandomValues(new Uint32Array(bots.length));
    this.memories = bots.map((bot, seat) => bot?.start(seeds[seat]!));
    this.phase = game.outcome(this.state) ? 'over' : run.steps > 0 ? 'paused' : 'ready';
  }

  get frame(): Frame<View> {
    const { game, state, phase, people, ready, count, hinting, steps, events, progress } = this;
    return {
      view: game.view(state),
      score: game.score(state),
      outcome: game.outcome(state),
      next: this.queues.map((queue) => queue[0]),
      phase,
      people,
      ready,
      count,
      hinting,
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
    return this.phase === 'playing' && this.delay() !== null;
  }

  input(owner: Seat, move: Move): void {
    const { game, phase, people } = this;
    if (people === 0 || phase === 'paused' || phase === 'over') return;
    if (phase === 'countdown' && game.moveKind === 'flap') return;
    if (phase === 'ready' && people > 1) return this.getReady(owner);

    // Someone who plays alone has all the keys and all of the screen.
    const seat = people > 1 ? owner : 0;
    const wasWaiting = phase !== 'countdown' && !this.isTicking;
    const queue = this.queues[seat]!;
    const isAdmitted = game.admits(this.state, seat, queue, move);
    if (isAdmitted) queue.push(move);
    if (phase === 'ready') this.enter('playing');
    if (isAdmitted) this.onChange([{ kind: game.moveKind, seat }]);
    if (wasWaiting) this.play();
  }

  /** Starts a game that waits for nobody. */
  startIfWatched(): void {
    if (this.people === 0 && this.phase === 'ready') this.play();
  }

  pause(): void {
    if (!this.isRunning) return;
    this.queues = this.queues.map(() => []);
    this.enter('paused');
  }

  resume(): void {
    if (this.phase !== 'paused') return;
    if (this.delay() === null || this.people === 0) this.play();
    else this.countDown();
  }

  /** The first hint marks the run as assisted, for good. */
  toggleHint(): void {
    if (this.phase !== 'ready' && this.phase !== 'playing') return;
    this.hinting = !this.hinting;
    this.run = { help: 'hint', ...this.run };
    this.onChange([]);
  }

  private delay(): number | null {
    const delay = this.game.delay(this.state) ?? (this.bots.some(Boolean) ? THINKING_MS : null);
    return delay && delay / this.speed;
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
    if (this.delay() === null && isAnswered) this.onChange(this.step());

    const events: GameEvent[] = [];
    this.stopClock = startClock({
      delay: () => (this.phase === 'playing' ? this.delay() : null),
      step: () => events.push(...this.step()),
      draw: (progress) => {
        this.progress = progress;
        this.onChange(events.splice(0));
      },
    });
  }

  private nextMove(seat: Seat): Move | null {
    const bot = this.bots[seat];
    if (!bot) return this.queues[seat]!.shift() ?? null;
    const [move, memory] = bot.decide(this.game.view(this.state), seat, this.memories[seat]);
    this.memories[seat] = memory;
    return move;
  }

  private step(): readonly GameEvent[] {
    const moves = this.queues.map((_, seat) => this.nextMove(seat as Seat));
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
    // A person's flap is heard as it is made; the computer's has no such moment.
    const botFlapped = this.bots[0] && moves[0] !== null && this.game.moveKind === 'flap';
    return botFlapped ? [{ kind: 'flap', seat: 0 }, ...events] : events;
  }
}
