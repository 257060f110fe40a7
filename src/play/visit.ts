import type { Cursor } from '../core/cursor';
import {
  addToTally,
  type GameEvent,
  NO_GAMES,
  type Outcome,
  rank,
  type Result,
  resultOf,
  type Tally,
} from '../core/game';
import { Observable } from '../core/observable';
import type { Options } from '../core/options';
import { leadsTo, type Run } from '../core/run';
import { chooseOptions } from '../data/choices';
import { hasEnded, markEnded } from '../data/ended';
import { addToHistory } from '../data/history';
import { hasBest } from '../data/records';
import { idOf, newRunId, type Save } from '../data/saves';
import { transaction } from '../data/store';
import type { Standing } from '../data/tallies';
import { askToPersist } from '../platform/persist';
import type { Pacing } from '../platform/slices';
import { Loop } from './loop';
import type { Snapshot } from './snapshot';
import type { Mode } from './modes';
import { fittingSave, freshCursor, playThrough, takeUp } from './opening';
import { type Bots, fetchBots, playersFor } from './players';

/** With the slowest step on top, a killed page still loses less than a second. */
const SAVE_EVERY_MS = 700;

export interface Arrival {
  /** Whether to leave the saved run alone, and begin a new one. */
  readonly afresh?: boolean;
  readonly snapshot?: Snapshot;
}

/** A stay at one game's address: one run after another, each saved as it goes and ranked at its end. */
export class Visit {
  readonly changed = new Observable<readonly GameEvent[]>();
  loop!: Loop;
  address: string;
  /** The best result with these options, or null where runs set no record. */
  best: Result | null = null;
  /** The saved run that this one's next move will replace. */
  replaces?: Save;

  /** Tells this try from any other. */
  id!: string;
  /** Whether the run that was paused here has been played to its end in another tab. */
  hasEndedElsewhere = false;

  /** Whether this run has passed the score to beat, or the player's best. */
  isAhead = false;

  /** The run as it was when last stored, and when that was. */
  private kept!: Run;
  private keptAt = -Infinity;

  static async open(
    mode: Mode,
    { afresh, snapshot }: Arrival = {},
    pacing?: Pacing,
  ): Promise<Visit> {
    const ending = snapshot?.ending;
    const save = afresh || ending ? undefined : fittingSave(mode);
    const resumed = save && (await takeUp(mode, save, pacing));
    const cursor = ending ? await playThrough(ending.run, pacing) : (resumed ?? freshCursor(mode));
    const bots = await fetchBots(cursor.run, !!mode.isWatched);
    const visit = new Visit(mode, bots, snapshot ?? { tally: NO_GAMES });
    visit.begin(cursor, resumed && save);
    if (mode.skipsPause && !resumed) visit.loop.resume();
    return visit;
  }

  private constructor(
    readonly mode: Mode,
    private bots: Bots,
    public snapshot: Snapshot,
  ) {
    this.address = mode.address();
  }

  get run(): Run {
    return this.loop.cursor.run;
  }

  get result(): Result {
    return resultOf(this.loop.cursor.game, this.loop.cursor.state);
  }

  /** All games against this opponent where those are kept, and otherwise the games of this visit. */
  get tally(): Tally {
    return this.standing?.total() ?? this.snapshot.tally;
  }

  get isMatchOver(): boolean {
    const { game } = this.mode;
    const [first, second] = this.snapshot.tally;
    const rounds = game.opponent?.(this.run.options) ? undefined : game.roundsToWin;
    return Math.max(first, second) >= (rounds ?? Infinity);
  }

  /** Whether a reload would go unnoticed. */
  get isIdle(): boolean {
    const { loop, replaces, hasEndedElsewhere } = this;
    return loop.phase === 'ready' && loop.hasPeople && !replaces && !hasEndedElsewhere;
  }

  newGame(): void {
    const { speed } = this.loop;
    const { options } = this.run;
    // First, since practice goes back along this very cursor.
    this.loop.pause();
    this.snapshot = { tally: this.isMatchOver ? NO_GAMES : this.snapshot.tally };
    this.begin(freshCursor(this.mode, options));
    this.loop.speed = speed;
    this.loop.start();
    this.loop.resume();
  }

  async choose(options: Options): Promise<void> {
    const { game } = this.mode;
    const cursor = freshCursor(this.mode, options);
    const bots = await fetchBots(cursor.run, false);
    // The player may have started while a bot was on its way.
    if (this.loop.phase !== 'ready') return;
    const isSameContest = game.opponent?.(options) === game.opponent?.(this.run.options);
    chooseOptions(game, options);
    this.address = this.mode.address(options);
    this.snapshot = { tally: isSameContest ? this.snapshot.tally : NO_GAMES };
    this.bots = bots;
    this.begin(cursor);
  }

  /** Takes note of what another tab has done, so that no move here undoes it unannounced. */
  async catchUp(): Promise<void> {
    const { loop, run, mode } = this;
    if (loop.isTicking || loop.phase === 'over' || !mode.slot) return;
    if (hasEnded(run.game, this.id)) {
      this.newGame();
      this.hasEndedElsewhere = true;
      return;
    }
    const saved = mode.slot.read();
    const isOurs = saved && idOf(saved) === this.id;
    this.replaces = isOurs ? undefined : saved;
    this.best = this.storedBest(run);
    this.noteHelp(loop.cursor);
    this.changed.notify([]);
    if (!isOurs || leadsTo(saved.run, run)) return;
    const cursor = await takeUp(mode, saved);
    if (cursor && this.loop === loop && this.run.moves === run.moves) this.begin(cursor, saved);
  }

  /** The result to pass: a challenge's or a ghost's, or the player's best if there is one and the run can count. */
  private get mark(): Result | undefined {
    const { game, target, hidesBest } = this.mode;
    if (!hasBest(game, this.run.options) || this.run.help) return undefined;
    if (target) return { ...this.result, ...target };
    return this.best?.score && !hidesBest ? this.best : undefined;
  }

  private beats(mark: Result | undefined): boolean {
    return mark !== undefined && rank(this.mode.game, this.result, mark) < 0;
  }

  /** What there is to celebrate in a change of the loop, as events. */
  private feats(mark: Result | undefined): GameEvent[] {
    const { loop, snapshot, isAhead } = this;
    const { outcome, people } = loop.frame;
    const hasWon = (outcome?.winner ?? Infinity) < people;
    this.isAhead = this.beats(mark) || !!snapshot.ending?.isNewBest;
    if (outcome) return hasWon || this.isAhead ? [{ kind: 'triumph', seat: 0 }] : [];
    return this.isAhead && !isAhead ? [{ kind: 'best', seat: 0 }] : [];
  }

  private get standing(): Standing | undefined {
    const opponent = this.mode.game.opponent?.(this.run.options);
    return opponent ? this.mode.standing?.(opponent) : undefined;
  }

  private storedBest({ options }: Run): Result | null {
    const { game, ranking } = this.mode;
    return ranking && hasBest(game, options) ? ranking.best(options) : null;
  }

  private begin(cursor: Cursor, from?: Save): void {
    this.loop?.pause();
    this.id = from ? idOf(from) : (this.snapshot.ending?.id ?? newRunId());
    if (from?.tally) this.snapshot = { tally: from.tally };
    this.replaces = from ? undefined : this.mode.slot?.read();
    this.hasEndedElsewhere = false;
    this.best = this.storedBest(cursor.run);
    if (!this.snapshot.ending) this.noteHelp(cursor);
    [this.kept, this.keptAt] = [cursor.run, -Infinity];
    this.loop = new Loop(cursor, playersFor(this.bots));
    this.isAhead = this.beats(this.mark) || !!this.snapshot.ending?.isNewBest;
    this.loop.changed.subscribe((events) => {
      const mark = this.mark;
      this.keep();
      this.changed.notify([...events, ...this.feats(mark)]);
    });
    this.changed.notify([]);
  }

  private noteHelp(cursor: Cursor): void {
    const help = this.mode.helpFor?.(cursor.run);
    if (help) cursor.mark(help);
  }

  private keep(): void {
    // Another tab may have given help meanwhile.
    if (this.run !== this.kept) this.noteHelp(this.loop.cursor);
    const { run, id, loop, mode } = this;
    // An unchanged run is not written again: another tab may have taken it further.
    if (run === this.kept || run.steps + this.kept.steps === 0) return;
    if (loop.isTicking && performance.now() - this.keptAt < SAVE_EVERY_MS) return;
    [this.kept, this.keptAt] = [run, performance.now()];
    [this.replaces, this.hasEndedElsewhere] = [undefined, false];
    const { outcome, score } = loop.frame;
    const tally = this.snapshot.tally.some(Boolean) ? this.snapshot.tally : undefined;
    transaction(() => {
      mode.onProgress?.(id, run);
      if (outcome) this.finish(outcome);
      else if (!hasEnded(run.game, id))
        mode.slot?.write({ run, score, id, beat: mode.target?.score, tally, origin: mode.origin });
    });
    if (mode.slot) askToPersist();
  }

  /** All of it is stored at once or not at all, so the save never goes without its result. */
  private finish(outcome: Outcome): void {
    const { run, id, mode, standing, result } = this;
    const counts = mode.slot !== undefined && !hasEnded(run.game, id);
    const best = counts && !run.help ? this.storedBest(run) : null;
    if (best !== null) mode.ranking?.enter(run, result, id);
    if (counts && !run.help && !mode.origin) addToHistory(run, result.score, id);
    if (counts) standing?.count(id, outcome);
    if (counts) markEnded(run.game, id);
    // Another tab may have put a run of its own in the slot.
    const saved = mode.slot?.read();
    if (saved && idOf(saved) === id) mode.slot?.remove();

    const isContest = !standing && !hasBest(mode.game, run.options) && !mode.origin;
    this.best = this.storedBest(run);
    this.snapshot = {
      tally: isContest ? addToTally(this.snapshot.tally, outcome) : NO_GAMES,
      ending: { run, id, isNewBest: best !== null && rank(mode.game, result, best) < 0 },
    };
  }
}
