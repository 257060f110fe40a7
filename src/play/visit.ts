import { addToTally, type Game, type GameEvent, type Outcome } from '../core/game';
import { type Options, optionsText } from '../core/options';
import { newRun, type Run } from '../core/run';
import type { Entry } from '../platform/storage/entry';
import { askToPersist } from '../platform/storage/persist';
import type { Request } from './address';
import { dayResult, improveDay } from './daily';
import { today } from './day';
import { addRecord, bestScore, hasBest } from './records';
import { chosenOptions, lastOptions, type Save, savedRun } from './saves';
import { type Bots, Session } from './session';
import { readSnapshot, takeSnapshot } from './snapshot';
import { NO_GAMES, tallyAgainst } from './tallies';

/** With the slowest step on top, a killed page still loses less than a second. */
const SAVE_EVERY_MS = 700;

/** Runs by the computer have none. */
function slotFor(game: Game, { seed, autopilot, daily }: Request): Entry<Save> | undefined {
  return autopilot
    ? undefined
    : savedRun(game, daily ? 'daily' : seed === null ? 'own' : 'challenge');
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
  /** The saved run that this one's next move will replace. */
  replaces?: Save;

  private readonly slot?: Entry<Save>;
  /** The run as it was when last stored, and when that was. */
  private kept!: Run;
  private keptAt = -Infinity;

  constructor(
    private readonly game: Game,
    readonly request: Request,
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

  /** Takes note of what another tab has saved, so that no move here wipes it out unannounced. */
  catchUp(): void {
    const { run, phase } = this.session;
    if (phase !== 'ready' && phase !== 'paused') return;
    const saved = this.slot?.read();
    const isOurs = run.steps > 0 && saved && answers(saved.run, run);
    if (!isOurs) this.replaces = saved;
    else if (saved.run.steps !== run.steps || saved.run.moves !== run.moves) this.begin(saved.run);
  }

  /** Whether this visit's runs count: those of a challenge or of the computer do not. */
  private get isOwn(): boolean {
    return this.request.seed === null && !this.request.autopilot;
  }

  private storedBest(options: Options): number | null {
    const { game, request } = this;
    if (!hasBest(game, options)) return null;
    if (request.daily) return dayResult(game, request.daily).read()?.best ?? 0;
    return this.isOwn ? bestScore(game, options) : null;
  }

  private begin(run: Run): void {
    const { game } = this;
    this.session?.pause();
    const saved = this.slot?.read();
    this.replaces = run.steps === 0 ? saved : undefined;
    this.kept = run;
    this.keptAt = -Infinity;
    this.isNewBest = false;
    this.best = this.storedBest(run.options);
    this.session = new Session(
      game,
      run,
      (events) => {
        this.keep();
        this.onChange(events);
      },
      this.bots,
      readSnapshot(run, saved?.snapshot),
    );
  }

  private keep(): void {
    const { run, state, isTicking } = this.session;
    // An unchanged run is not written again: another tab may have taken it further.
    if (run === this.kept || run.steps === 0) return;
    if (isTicking && performance.now() - this.keptAt < SAVE_EVERY_MS) return;
    this.kept = run;
    this.keptAt = performance.now();
    this.replaces = undefined;
    const { outcome, score } = this.session.frame;
    const { daily, beat } = this.request;
    if (outcome) this.finish(run, score, outcome);
    else this.slot?.write({ run, score, beat, snapshot: takeSnapshot(run, state) });
    // A day counts for the streak from its first move, so a run may go on past midnight.
    if (daily && daily === today()) improveDay(this.game, daily, { best: 0, onTheDay: true });
    if (this.slot) askToPersist();
  }

  private finish(run: Run, score: number, outcome: Outcome): void {
    const { game } = this;
    const level = this.isOwn && game.rival?.(run.options);
    const lasting = level ? tallyAgainst(game, level) : undefined;
    this.tally = addToTally(lasting?.read() ?? this.tally, outcome);
    lasting?.write(this.tally);

    if (this.best !== null && !run.help) {
      const { daily } = this.request;
      this.isNewBest = score > this.storedBest(run.options)!;
      if (daily) improveDay(game, daily, { best: score, onTheDay: false });
      else addRecord(game, { run, score, date: Date.now() });
      this.best = this.storedBest(run.options);
    }
    // Another tab may have put a run of its own in the slot.
    if (this.slot?.read()?.run.seed === run.seed) this.slot.remove();
  }
}
