import { addToTally, type Game, type GameEvent, type Outcome, type Tally } from '../core/game';
import { type Options, optionsText } from '../core/options';
import { newRun, type Run } from '../core/run';
import type { Entry } from '../platform/storage/entry';
import { askToPersist } from '../platform/storage/persist';
import type { Request } from './address';
import { addRecord, bestScore, hasBest } from './records';
import { chosenOptions, lastOptions, type Save, savedRun } from './saves';
import { Session } from './session';

/** With the slowest step on top, a killed page still loses less than a second. */
const SAVE_EVERY_MS = 700;

function answers(run: Run, { options, seed }: Request): boolean {
  return (
    (seed ?? run.seed) === run.seed &&
    optionsText(options ?? run.options) === optionsText(run.options)
  );
}

/** A stay at one game's address: one run after another, each saved as it goes and ranked at its end. */
export class Visit {
  session!: Session;
  /** The best score with these options, or null where runs set no record. */
  best: number | null = null;
  isNewBest = false;
  tally: Tally = [0, 0, 0];
  /** The saved run that this one's first move will replace. */
  replaces?: Save;

  private readonly slot: Entry<Save>;
  /** The run as it was when last stored, and when that was. */
  private kept!: Run;
  private keptAt = -Infinity;

  constructor(
    private readonly game: Game,
    private readonly request: Request,
    private readonly onChange: (events: readonly GameEvent[]) => void,
    startAfresh: boolean,
  ) {
    this.slot = savedRun(game, request.seed === null ? 'own' : 'challenge');
    const saved = startAfresh ? undefined : this.slot.read();
    if (saved && answers(saved.run, request)) this.begin(saved.run);
    else this.newGame(request.options ?? lastOptions(game));
  }

  newGame(options: Options = this.session.run.options): void {
    const seed = this.request.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]!;
    this.replaces = this.slot.read();
    this.begin(newRun(this.game, options, seed));
  }

  choose(options: Options): void {
    chosenOptions(this.game).write(options);
    this.newGame(options);
  }

  private begin(run: Run): void {
    const { game, request } = this;
    this.session?.pause();
    this.kept = run;
    this.keptAt = -Infinity;
    this.isNewBest = false;
    this.best =
      request.seed === null && hasBest(game, run.options) ? bestScore(game, run.options) : null;
    this.session = new Session(game, run, (events) => {
      this.keep();
      this.onChange(events);
    });
  }

  private keep(): void {
    const { run, frame, isTicking } = this.session;
    // An unchanged run is not written again: another tab may have taken it further.
    if (run === this.kept) return;
    if (isTicking && performance.now() - this.keptAt < SAVE_EVERY_MS) return;
    this.kept = run;
    this.keptAt = performance.now();
    if (frame.outcome) this.finish(run, frame.score, frame.outcome);
    else this.slot.write({ run, score: frame.score });
    askToPersist();
  }

  private finish(run: Run, score: number, outcome: Outcome): void {
    this.tally = addToTally(this.tally, outcome);
    if (this.best !== null) {
      this.isNewBest = score > bestScore(this.game, run.options);
      addRecord(this.game, { run, score, date: Date.now() });
      this.best = bestScore(this.game, run.options);
    }
    // Another tab may have put a run of its own in the slot.
    if (this.slot.read()?.run.seed === run.seed) this.slot.remove();
  }
}
