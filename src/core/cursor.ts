import { BadInput } from './bad-input';
import type { Game, GameEvent, Moves } from './game';
import { type Help, leadsTo, NO_MOVES, record, type Run, stepsOf } from './run';

interface Position<State> {
  readonly step: number;
  readonly state: State;
  /** The state one step earlier; at the start, the same one. */
  readonly previous: State;
  /** Game time: the sum of the steps' delays, whatever pauses there were. */
  readonly elapsedMs: number;
}

const CHECKPOINT_EVERY = 500;
const YIELD_EVERY = 50;

/**
 * A place in a run. Live play advances at its end, a replay follows it and seeks in it, and an undo
 * is a seek and a truncation.
 */
export class Cursor<State = unknown> {
  /** The whole run, also what lies beyond this place. */
  run: Run;
  private at: Position<State>;
  private readonly moves: Moves[] = [];
  private readonly checkpoints: Position<State>[];

  /** A cursor with the setup of `run`, and none of its moves. */
  constructor(
    readonly game: Game<State>,
    run: Run,
  ) {
    const state = game.start(run.options, run.seed, run.level);
    this.run = { ...run, ...NO_MOVES };
    this.at = { step: 0, state, previous: state, elapsedMs: 0 };
    this.checkpoints = [this.at];
  }

  /** Plays a run to its last step, now and then yielding the share that is done. */
  static *through<State>(game: Game<State>, run: Run): Generator<number, Cursor<State>> {
    const cursor = new Cursor(game, run);
    for (const moves of stepsOf(game, run)) {
      if (game.outcome(cursor.state))
        throw new BadInput('This run was changed: its moves go on after the game has ended.');
      cursor.moves.push(moves);
      cursor.follow();
      if (cursor.step % YIELD_EVERY === 0) yield cursor.step / run.steps;
    }
    cursor.run = run;
    return cursor;
  }

  get step(): number {
    return this.at.step;
  }

  get state(): State {
    return this.at.state;
  }

  get previous(): State {
    return this.at.previous;
  }

  get elapsedMs(): number {
    return this.at.elapsedMs;
  }

  /** The moves that the run has for the next step, unless this is its end. */
  get upcoming(): Moves | undefined {
    return this.moves[this.step];
  }

  /** Takes a step. Moves that differ from the run's own replace the rest of it. */
  advance(moves: Moves): readonly GameEvent[] {
    if (!this.upcoming?.every((move, seat) => move === moves[seat])) {
      this.truncate();
      this.moves.push(moves);
      this.run = record(this.game, this.run, moves);
    }
    return this.follow();
  }

  seek(step: number): void {
    const goal = Math.min(this.moves.length, Math.max(0, step));
    const checkpoint = this.checkpoints[Math.floor(goal / CHECKPOINT_EVERY)]!;
    if (goal < this.step || checkpoint.step > this.step) this.at = checkpoint;
    while (this.step < goal) this.follow();
  }

  /** Goes to the last step that was taken within so much game time. */
  seekTime(ms: number): void {
    const checkpoint = this.checkpoints.findLast(({ elapsedMs }) => elapsedMs <= ms)!;
    if (ms < this.elapsedMs || checkpoint.step > this.step) this.at = checkpoint;
    while (this.upcoming && this.elapsedMs + (this.game.delay(this.state) ?? 0) <= ms)
      this.follow();
  }

  /** Drops all of the run that lies beyond this place. */
  truncate(): void {
    if (!this.upcoming) return;
    this.moves.length = this.step;
    this.checkpoints.length = Math.floor(this.step / CHECKPOINT_EVERY) + 1;
    const start: Run = { ...this.run, ...NO_MOVES };
    this.run = this.moves.reduce<Run>((run, moves) => record(this.game, run, moves), start);
  }

  /** Takes on the moves and the help of another run with the same setup, and goes to its end. */
  become(run: Run): void {
    // Going back along the same moves is quicker than playing them again.
    const isOnTheWay = leadsTo(run, this.run);
    this.seek(isOnTheWay ? run.steps : 0);
    if (!isOnTheWay) for (const moves of stepsOf(this.game, run)) this.advance(moves);
    this.truncate();
    this.run = run;
  }

  /** Marks the run as assisted. No undo takes that back. */
  noteHelp(help: Help): void {
    if (this.run.help !== help) this.run = { ...this.run, help };
  }

  private follow(): readonly GameEvent[] {
    const { game, state: previous } = this;
    const { state, events } = game.step(previous, this.upcoming!);
    const elapsedMs = this.elapsedMs + (game.delay(previous) ?? 0);
    this.at = { step: this.step + 1, state, previous, elapsedMs };
    if (this.step % CHECKPOINT_EVERY === 0)
      this.checkpoints[this.step / CHECKPOINT_EVERY] = this.at;
    return events;
  }
}
