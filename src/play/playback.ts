import type { Game, GameEvent } from '../core/game';
import { stateAt, type Timeline } from '../core/timeline';
import { startClock } from '../platform/clock';
import type { Frame } from './frame';
import { THINKING_MS } from './session';

/** A recorded run being watched. */
export class Playback {
  step = 0;
  speed = 1;
  isPlaying = false;

  private state: unknown;
  private events: readonly GameEvent[] = [];
  private progress = 1;
  private stopClock = (): void => {};

  constructor(
    private readonly game: Game,
    private readonly timeline: Timeline,
    private readonly onChange: () => void,
  ) {
    this.state = timeline.checkpoints[0];
  }

  get length(): number {
    return this.timeline.moves.length;
  }

  get frame(): Frame {
    const { game, state, step, events, progress } = this;
    const outcome = game.outcome(state);
    return {
      view: game.view(state),
      phase: outcome ? 'over' : this.isPlaying ? 'playing' : 'paused',
      score: game.score(state),
      outcome,
      steps: step,
      events,
      progress,
      people: 0,
      next: (this.timeline.moves[step] ?? []).map((move) => move ?? undefined),
      ready: [],
      count: 0,
      hinting: false,
    };
  }

  /** From the end, it plays again from the start. */
  play(): void {
    this.seek(this.step === this.length ? 0 : this.step);
    this.isPlaying = this.length > 0;
    this.stopClock = startClock({
      delay: () =>
        this.isPlaying ? (this.game.delay(this.state) ?? THINKING_MS) / this.speed : null,
      step: () => this.advance(),
      draw: (progress) => {
        this.progress = progress;
        this.onChange();
      },
    });
  }

  pause(): void {
    this.stopClock();
    this.isPlaying = false;
    this.onChange();
  }

  seek(step: number): void {
    this.step = Math.min(this.length, Math.max(0, step));
    this.state = stateAt(this.game, this.timeline, this.step);
    this.events = [];
    this.pause();
  }

  private advance(): void {
    ({ state: this.state, events: this.events } = this.game.step(
      this.state,
      this.timeline.moves[this.step++]!,
    ));
    this.isPlaying = this.step < this.length;
  }
}
