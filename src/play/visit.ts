import { addToTally, type Game, type GameEvent, type Outcome } from '../core/game';
import { type Options, optionsText } from '../core/options';
import { newRun, type Run } from '../core/run';
import type { Entry } from '../platform/storage/entry';
import { askToPersist } from '../platform/storage/persist';
import type { Request } from './address';
import { addRecord, bestScore, hasBest } from './records';
import { chosenOptions, lastOptions, type Save, savedRun } from './saves';
import { type Bots, Session } from './session';
import { NO_GAMES, tallyAgainst } from './tallies';

/** With the slowest step on top, a killed page still loses less than a second. */
const SAVE_EVERY_MS = 700;

/** Runs by the computer have none. */
function slotFor(game: Game, { seed, autopilot }: Request): Entry<Save> | undefined {
  return autopilot ? undefined : savedRun(game, seed === null ? 'own' : 'challenge');
}

function answers(run: Run, { options, seed }: Request): boolean {
  return (
    (seed ?? run.seed) === run.seed &&
    optionsText(options ?? run.options) === optionsText(run.options)
  );
}

function freshRun(game: Game, { seed, autopilot }: Request, options: Options): Run {
  const run = newRun(game, options, seed ?? crypto.getRandomValues(new Uint32Array(1))[0]!);
  return autopilot ? { ...run, help: 'computer' } : run;
}

/** The run that an address opens: the saved one if that answers it, or else a new one. */
export function openingRun(game: Game, request: Request, afresh: boolean): Run {
  const saved = afresh ? undefined : slotFor(game, request)?.read();
  if (saved && answers(saved.run, request)) return saved.run;
  return freshRun(game, request, request.options ?? lastOptions(game));
}

/** A stay at one game's address: one run after another, each saved as it goes and ranked at its end. */
export class Visit {
  session!: Session;
  /** The best score with these options, or null where runs set no record. */
  best: number | null = null;
  isNewBest = false;
  tally = NO_GAMES;
  /** The saved run that this one's first move will replace. */
  replaces?: Save;

  private readonly slot?: Entry<Save>;
  /** The run as it was when last stored, and when that was. */
  private kept!: Run;
  private keptAt = -Infinity;

  constructor(
    private readonly game: Game,
    private readonly request: Request,
    opening: Run,
    private bots: Bots,
    private readonly onChange: (events: readonly GameEvent[]) => void,
  ) {
    this.slot = slotFor(game, request);
    this.begin(opening);
  }

  newGame(options: Options = this.session.run.options): void {
    this.begin(freshRun(this.game, this.request, options));
  }

  choose(options: Options, bots: Bots): void {
    chosenOptions(this.game).write(options);
    this.bots = bots;
    this.tally = NO_GAMES;
    this.newGame(options);
  }

  /** Whether this visit's runs count: those of a challenge or of the computer do not. */
  private get isOwn(): boolean {
    return this.request.seed === null && !this.request.autopilot;
  }

  private begin(run: Run): void {
    const { game } = this;
    this.session?.pause();
    this.replaces = run.steps === 0 ? this.slot?.read() : undefined;
    this.kept = run;
    this.keptAt = -Infinity;
    this.isNewBest = false;
    this.best = this.isOwn && hasBest(game, run.options) ? bestScore(game, run.options) : null;
    this.session = new Session(
      game,
      run,
      (events) => {
        this.keep();
        this.onChange(events);
      },
      this.bots,
    );
  }

  private keep(): void {
    const { run, isTicking } = this.session;
    // An unchanged run is not written again: another tab may have taken it further.
    if (run === this.kept || run.steps === 0) return;
    if (isTicking && performance.now() - this.keptAt < SAVE_EVERY_MS) return;
    this.kept = run;
    this.keptAt = performance.now();
    const { outcome, score } = this.session.frame;
    if (outcome) this.finish(run, score, outcome);
    else this.slot?.write({ run, score });
    if (this.slot) askToPersist();
  }

  private finish(run: Run, score: number, outcome: Outcome): void {
    const { game } = this;
    const level = this.isOwn && game.rival?.(run.options);
    const lasting = level ? tallyAgainst(game, level) : undefined;
    this.tally = addToTally(lasting?.read() ?? this.tally, outcome);
    lasting?.write(this.tally);

    if (this.best !== null && !run.help) {
      this.isNewBest = score > bestScore(game, run.options);
      addRecord(game, { run, score, date: Date.now() });
      this.best = bestScore(game, run.options);
    }
    // Another tab may have put a run of its own in the slot.
    if (this.slot?.read()?.run.seed === run.seed) this.slot.remove();
  }
}
