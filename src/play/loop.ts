import type { Cursor } from '../core/cursor';
import type { GameEvent, Move, Seat } from '../core/game';
import { Observable } from '../core/observable';
import type { Run } from '../core/run';
import { startClock } from '../platform/clock';
import { type Frame, momentOf, type Phase } from './frame';
import { Human, type Player } from './players';

const COUNTDOWN_FROM = 3;
const COUNT_MS = 500;
/** How long the computer or a recording appears to think, where the game would wait for a move. */
const THINKING_MS = 300;
/** After this many moves, a person no longer needs to be told how to play. */
const MOVES_TO_LEARN = 3;

/** Moves a cursor on, in time, by the moves of its players: for play, watching and replay alike. */
export class Loop {
  phase: Phase;
  /** Hears after every change what has happened since the last. A move is an event of kind `move`. */
  readonly changed = new Observable<readonly GameEvent[]>();

  private readonly people: readonly Human[];
  private readonly ready: boolean[] = [];
  private timesAsFast = 1;
  private count = 0;
  private hinting = false;
  private refused: Move | undefined;
  private moved = false;
  private events: readonly GameEvent[] = [];
  private progress = 1;
  /** Whether a fatal step is overdue, and waits for a move that saves. */
  private isFatalStepDelayed = false;
  /** The restarts that can still be undone, the latest last. */
  private readonly restarts: { readonly from: Run; readonly to: Run }[] = [];
  private stopClock = (): void => {};

  /** People have the first seats. */
  constructor(
    readonly cursor: Cursor,
    private readonly players: readonly Player[],
  ) {
    this.people = players.filter((player) => player instanceof Human);
    if (this.isOver) this.phase = 'over';
    else this.phase = cursor.step > 0 ? 'paused' : 'ready';
  }

  get frame(): Frame {
    const { phase, ready, count, hinting, refused, moved, events, progress } = this;
    const { game, run, state, previous, elapsedMs } = this.cursor;
    return {
      ...momentOf(this.cursor),
      options: run.options,
      previous: game.view(previous),
      gained: game.score(state) - game.score(previous),
      stepMs: (phase === 'playing' && this.delay()) || 0,
      hasLearned: this.people.map(({ movesMade }) => movesMade >= MOVES_TO_LEARN),
      planned: this.players.map((player) => player.planned),
      people: this.people.length,
      elapsedMs,
      phase,
      ready,
      count,
      hinting,
      refused,
      moved,
      events,
      progress,
    };
  }

  get hasPeople(): boolean {
    return this.people.length > 0;
  }

  get isRunning(): boolean {
    return this.phase === 'playing' || this.phase === 'countdown';
  }

  /** Whether the game goes on by itself, as opposed to waiting for someone. */
  get isTicking(): boolean {
    return this.phase === 'countdown' || (this.phase === 'playing' && this.delay() !== null);
  }

  /** The speed at which a game is watched: 2 is twice as fast. */
  get speed(): number {
    return this.timesAsFast;
  }

  set speed(speed: number) {
    this.timesAsFast = speed;
    this.changed.notify([]);
  }

  input(owner: Seat, move: Move): void {
    const { phase, people, isTicking } = this;
    const { game, state } = this.cursor;
    if (!this.hasPeople || phase === 'paused' || phase === 'over') return;
    if (phase === 'countdown' && !game.plansAhead) return;
    if (phase === 'ready' && people.length > 1) return this.getReady(owner);

    if (this.isFatalStepDelayed) return this.rescue(move);

    // Someone who plays alone has all the keys and all of the screen.
    const seat = people.length > 1 ? owner : 0;
    const person = people[seat]!;
    // A newer move replaces one that is held back.
    if (this.isHeld(person)) person.clearQueue();
    const { queue } = person;
    const isAdmitted = game.admits(state, seat, queue, move);
    if (isAdmitted) queue.push(move);
    this.refused = isAdmitted || isTicking ? undefined : move;
    if (phase === 'ready') this.enter('playing');
    if (isAdmitted) this.changed.notify([{ kind: 'move', seat }]);
    if (!isTicking) this.play();
  }

  /** Starts a game that waits for nobody. */
  start(): void {
    if (!this.hasPeople && this.phase === 'ready') this.play();
  }

  pause(): void {
    if (this.isRunning) this.pauseOrEnd();
  }

  resume(): void {
    if (this.phase !== 'paused') return;
    this.clearMotion();
    if (this.delay() === null || !this.hasPeople) this.play();
    else this.countDown();
  }

  /** Goes to another step of the run, and pauses there. A new move drops the steps after it. */
  seek(step: number): void {
    this.cursor.seek(step);
    this.clearMotion();
    this.pauseOrEnd();
  }

  /** Takes the last step or restart back, in a game that waits for its player. */
  undo(): void {
    const { cursor, restarts } = this;
    if (restarts.at(-1)?.to.moves === cursor.run.moves) cursor.become(restarts.pop()!.from);
    else cursor.seek(cursor.step - 1);
    this.undoTo(cursor.step);
  }

  /** Takes back all steps after this one, even a run's last. */
  undoTo(step: number): void {
    this.cursor.seek(step);
    this.cursor.truncate();
    this.clearMotion();
    if (this.phase === 'over') this.phase = 'playing';
    this.changed.notify([]);
  }

  /** Goes back to the start of the run, as a move that `undo` takes back. */
  restart(to: Run): void {
    const from = this.cursor.run;
    if (from.moves !== to.moves) this.restarts.push({ from, to });
    this.cursor.become(to);
    this.clearMotion();
    this.enter('playing');
  }

  /** A hint marks the run as assisted, and takes the place of the news of a refused move. */
  takeHint(): void {
    this.cursor.noteHelp('hint');
    this.refused = undefined;
    this.changed.notify([]);
  }

  /** For a game whose hints stay on from turn to turn. */
  toggleHint(): void {
    if (this.phase !== 'ready' && this.phase !== 'playing') return;
    this.hinting = !this.hinting;
    this.takeHint();
  }

  private get isOver(): boolean {
    return this.cursor.game.outcome(this.cursor.state) !== null;
  }

  private get canGoOn(): boolean {
    return !this.isOver && !this.players.some((player) => player.isDone);
  }

  private delay(): number | null {
    const { game, state } = this.cursor;
    const delay =
      game.delay(state) ?? (this.people.length < this.players.length ? THINKING_MS : null);
    return delay && delay / this.timesAsFast;
  }

  private enter(phase: Phase, events: readonly GameEvent[] = []): void {
    this.stopClock();
    this.phase = phase;
    this.isFatalStepDelayed = false;
    this.changed.notify(events);
  }

  private pauseOrEnd(events?: readonly GameEvent[]): void {
    for (const person of this.people) person.clearQueue();
    this.enter(this.isOver ? 'over' : 'paused', events);
  }

  /** Forgets the last step's motion, so that it is not shown again. */
  private clearMotion(): void {
    this.moved = false;
    this.refused = undefined;
    this.events = [];
  }

  private isHeld({ planned }: Player): boolean {
    return planned !== undefined && !!this.cursor.game.holds?.(this.cursor.state, planned);
  }

  private isFatal(move: Move | undefined): boolean {
    const { game, state } = this.cursor;
    return game.outcome(game.step(state, [move ?? null]).state)?.winner === null;
  }

  /** Whether the step that is due waits a little longer, as a fatal one does once. */
  private delayIfFatal(): boolean {
    const [person] = this.people;
    const mayWait = !!person && !!this.cursor.game.mercyMs && !this.isFatalStepDelayed;
    this.isFatalStepDelayed =
      mayWait && this.isFatal(this.isHeld(person) ? undefined : person.planned);
    return this.isFatalStepDelayed;
  }

  /** A move that saves takes the place of all that were planned, and is made at once. */
  private rescue(move: Move): void {
    const { game, state } = this.cursor;
    if (!game.admits(state, 0, [], move) || this.isFatal(move)) return;
    this.people[0]!.queue = [move];
    this.changed.notify([{ kind: 'move', seat: 0 }]);
    this.play({ atOnce: true });
  }

  /** Two players start together: a first input says "ready", and does not steer. */
  private getReady(seat: Seat): void {
    this.ready[seat] = true;
    if (this.ready[0] && this.ready[1]) this.countDown();
    else this.changed.notify([]);
  }

  private countDown(): void {
    this.count = COUNTDOWN_FROM;
    this.enter('countdown');
    this.stopClock = startClock({
      delay: () => COUNT_MS,
      step: () => {
        this.count--;
        if (this.count === 0) this.play();
      },
      draw: () => this.changed.notify([]),
    });
  }

  private play({ atOnce = false } = {}): void {
    if (!this.canGoOn) return this.pauseOrEnd();
    this.enter('playing');
    const report = (events: readonly GameEvent[]): void => {
      if (this.canGoOn) this.changed.notify(events);
      else this.pauseOrEnd(events);
    };
    const hasQueuedMove = this.people.some(({ queue }) => queue.length > 0);
    if ((atOnce || this.delay() === null) && hasQueuedMove) report(this.step());

    const events: GameEvent[] = [];
    this.stopClock = startClock({
      delay: () => {
        if (this.isFatalStepDelayed) return this.cursor.game.mercyMs!;
        return this.canGoOn ? this.delay() : null;
      },
      step: () => {
        if (!this.delayIfFatal()) events.push(...this.step());
      },
      draw: (progress) => {
        this.progress = progress;
        report(events.splice(0));
      },
    });
  }

  private step(): readonly GameEvent[] {
    const { cursor, people } = this;
    const { game } = cursor;
    const view = game.view(cursor.state);
    const moves = this.players.map((player) => player.takeMove(view, this.isHeld(player)));
    this.events = cursor.advance(moves);
    this.moved = true;
    for (const event of this.events) {
      const person = people[event.seat];
      if (person && game.voidsQueue?.(event)) person.clearQueue();
    }
    // A person's move is heard as it is made. Another's has no such moment, unless it acts at once.
    const announcesMove = !this.hasPeople && moves[0] !== null && !game.plansAhead;
    return announcesMove ? [{ kind: 'move', seat: 0 }, ...this.events] : this.events;
  }
}
