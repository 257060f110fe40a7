import type { Cursor } from '../core/cursor';
import { type GameEvent, NO_GAMES, resultOf, type Tally } from '../core/game';
import { Observable } from '../core/observable';
import { leadsTo, type Run, runOn } from '../core/run';
import { type Best, bestOn } from '../data/bests';
import { type CourseRecord, NO_RECORD, recordOf } from '../data/course-records';
import { type Course, courseOf } from '../data/courses';
import { type Day, today } from '../data/day';
import { hasEnded } from '../data/ended';
import { newId } from '../data/order';
import { listNameOf } from '../data/records';
import { type Save, savedRun, saveRun } from '../data/saves';
import { transaction } from '../data/store';
import { tallyAgainst } from '../data/tallies';
import type { Pacing } from '../platform/slices';
import { cursorOn, type Engine } from './engine';
import { type Ghost, loadGhosts } from './ghost';
import { dayStateOf, isAtStake, judge, type Played, type Verdict } from './judge';
import { Loop } from './loop';
import { type Arrival, openingOf, startOf } from './opening';
import { playersFor, randomSeed } from './players';
import { addTime, type Attempt, closeDay, store, tallyAfter } from './results';
import { isBetweenRounds, resume, savedRunFor } from './saved-runs';
import { type Session, startingAs } from './session';
import type { Ending } from './snapshot';

/** Even with the slowest step added to this, a killed page loses less than a second. */
const SAVE_EVERY_MS = 700;

/** A stay at one game's address. It plays one run after another, and has each judged and stored. */
export class Visit {
  readonly changed = new Observable<readonly GameEvent[]>();
  loop!: Loop;
  /** Tells the present run from any other. */
  id!: string;
  /** The present run's course. */
  course!: Course;
  record: CourseRecord = NO_RECORD;
  best?: Best;
  /** In a match, the rounds that have been played. */
  tally: Tally = NO_GAMES;
  /** Present once the run is over. */
  ending?: Ending;
  /** The saved run that this one's first move gives up. */
  replaces?: Save;
  /** Whether the run that was paused here has been played to its end in another tab. */
  hasEndedElsewhere = false;

  /** The id of the run that the player has left by New game. */
  private leftId?: string;
  /** The run as it was last stored, and when that was. */
  private lastSaved!: Run;
  private savedAt = -Infinity;
  private isOnScreen = false;
  /** Since when the day's time has been running, if it is. */
  private timedSince?: number;

  static async open(
    engine: Engine,
    session: Session,
    arrival: Arrival = {},
    pacing?: Pacing,
  ): Promise<Visit> {
    const {
      cursor: resumed,
      from,
      ending,
      leftId,
    } = await openingOf(engine, session, arrival, pacing);
    // Only practice needs its start beside a resumed run.
    const start =
      resumed && session.start.steps === 0 ? resumed : await startOf(engine, session, pacing);
    const cursor = resumed ?? start;
    const codes = { saved: from?.ghosts ?? [], asked: session.ghosts };
    const ghosts = await loadGhosts(engine, cursor.run, codes, pacing);
    const visit = new Visit(engine, session, start, ghosts, arrival.snapshot?.openedOn ?? today());
    visit.ending = ending;
    visit.leftId = leftId;
    visit.begin(cursor, from);
    if (visit.verdict.closesDay) closeDay(visit.course);
    visit.readCourse();
    return visit;
  }

  private constructor(
    private readonly engine: Engine,
    public session: Session,
    /** Practice goes back along this cursor for each new run, since playing a long run through takes a while. */
    private readonly startCursor: Cursor,
    readonly ghosts: readonly Ghost[],
    readonly openedOn: Day,
  ) {}

  get run(): Run {
    return this.loop.cursor.run;
  }

  private get played(): Played {
    const { game, run, state } = this.loop.cursor;
    return { run, result: resultOf(game, state), outcome: game.outcome(state) };
  }

  /** What the present run counts for. */
  get verdict(): Verdict {
    const { session, course, ghosts, record, best } = this;
    const asPlayed = { ...session, course, ghosts: ghosts.map(({ code }) => code) };
    return judge(asPlayed, this.played, { ...record, best }, this.openedOn);
  }

  /** All games against this computer player, if the run counts among them. */
  get tallyAgainstComputer(): Tally | undefined {
    const { game, run } = this.loop.cursor;
    const isCounted = this.verdict.countsFor === 'tally';
    return isCounted ? tallyAgainst(game, game.opponent!(run.options)!) : undefined;
  }

  /** Whether a run has ended on one of the day's puzzles, and so on a receipt. */
  get hasReceipt(): boolean {
    const { loop, session } = this;
    return loop.phase === 'over' && session.purpose === 'play' && !!this.verdict.dayState;
  }

  /** Whether a reload would go unnoticed. */
  get isIdle(): boolean {
    const { loop, replaces, hasEndedElsewhere } = this;
    return loop.phase === 'ready' && loop.hasPeople && !replaces && !hasEndedElsewhere;
  }

  /** Says whether the board is in front of the player. Only then does the day's time run. */
  setOnScreen(isOnScreen: boolean): void {
    this.isOnScreen = isOnScreen;
    this.countTime();
  }

  /** Begins the next run. After a round of a match, that is the next round. */
  playAgain(): void {
    this.leftId = undefined;
    this.beginNew();
  }

  /** Begins a run that owes nothing to the ones before. The saved run stays until the first move. */
  newGame(): void {
    this.leftId = this.replaces?.id ?? this.id;
    this.beginNew();
  }

  /** Goes back to the start of a run that waits for its player, as a move that Undo takes back. */
  restart(): void {
    const { start } = this.session;
    this.loop.restart(
      start.steps > 0 ? start : { ...runOn(this.run), ...(start.help && { help: start.help }) },
    );
  }

  /** Returns from a finish to its last move. That run has been counted, so this is another. */
  keepTrying(): void {
    this.id = newId();
    this.ending = undefined;
    this.loop.undoTo(this.run.steps - 1);
  }

  /** Changes to other options before the first move. */
  changeTo(session: Session): void {
    const { hasEndedElsewhere, run } = this;
    this.session = session;
    // Fitting the board to the screen is not the player's doing, so what they were told still stands.
    const isOnlyFitted = listNameOf(run) === listNameOf(session.start);
    this.beginNew();
    this.hasEndedElsewhere = isOnlyFitted && hasEndedElsewhere;
    // The menu leads back to a match with the options of its save.
    const saved = savedRun(run.game, this.id).read();
    if (saved && isBetweenRounds(saved) && listNameOf(saved.run) !== listNameOf(this.run))
      saveRun({ ...saved, run: this.run });
  }

  /** Takes note of what another tab has done, so that no move here undoes it unannounced. */
  async catchUp(): Promise<void> {
    const { loop, run, id } = this;
    if (loop.isTicking || loop.phase === 'over' || !loop.hasPeople) return;
    if (hasEnded(run.game, id)) {
      this.playAgain();
      this.hasEndedElsewhere = true;
      return;
    }
    const saved = savedRun(run.game, id).read();
    this.readCourse();
    this.replaces = saved ? undefined : this.runInTheWay();
    this.changed.notify([]);
    if (!saved || isBetweenRounds(saved)) return;
    if (leadsTo(saved.run, run) && (run.help || !saved.run.help)) return;
    const cursor = await resume(this.engine, saved);
    if (cursor && this.loop === loop && this.run.moves === run.moves) this.begin(cursor, saved);
  }

  private readCourse(): void {
    this.record = recordOf(this.course);
    this.best = bestOn(this.course, this.run);
  }

  /** New game gives up the run that was left, and a course has one run under way at each pace. */
  private runInTheWay(): Save | undefined {
    const { session, leftId, run } = this;
    if (this.lastSaved.steps > session.start.steps) return undefined;
    const left = leftId && savedRun(run.game, leftId).read();
    const other = session.isFresh ? undefined : savedRunFor(session);
    return left || (other && other.run.options.pace === run.options.pace ? other : undefined);
  }

  private newCursor(): Cursor {
    const { engine, session, startCursor } = this;
    if (session.isFresh)
      this.session = startingAs(session, { ...session.start, seed: randomSeed() });
    const { start } = this.session;
    if (start.steps === 0) return cursorOn(engine, start);
    startCursor.become(start);
    return startCursor;
  }

  private beginNew(): void {
    const { speed } = this.loop;
    // The pause saves the old run, which must happen before practice moves the same cursor back.
    this.loop.pause();
    this.ending = undefined;
    const save = savedRunFor(this.session);
    const isNextRound = save && isBetweenRounds(save) && save.id !== this.leftId;
    this.begin(this.newCursor(), isNextRound ? save : undefined);
    this.loop.speed = speed;
    this.loop.start();
    this.loop.resume();
  }

  private begin(cursor: Cursor, from: Pick<Save, 'id' | 'tally'> | undefined): void {
    const { engine, session } = this;
    this.loop?.pause();
    this.countTime();
    this.id = from?.id ?? newId();
    this.tally = from?.tally ?? NO_GAMES;
    this.course = courseOf(cursor.run, session.isFresh);
    this.hasEndedElsewhere = false;
    this.loop = new Loop(cursor, playersFor(engine, cursor.run, session.purpose === 'watch'));
    this.lastSaved = cursor.run;
    this.savedAt = -Infinity;
    this.replaces = from ? undefined : this.runInTheWay();
    this.readCourse();
    this.countTime();
    this.loop.changed.subscribe((events) => {
      if (this.isSaveDue) this.save();
      else if (this.isTimed !== (this.timedSince !== undefined)) this.countTime();
      this.changed.notify(events);
    });
    this.changed.notify([]);
  }

  private get isTimed(): boolean {
    const { isOnScreen, loop, course, record, openedOn } = this;
    return isOnScreen && loop.phase !== 'paused' && isAtStake(dayStateOf(course, record, openedOn));
  }

  /** Adds the time that has run since this was last done. It needs no timer. */
  private countTime(): void {
    const [since, now] = [this.timedSince, performance.now()];
    this.timedSince = this.isTimed ? now : undefined;
    if (since === undefined) return;
    addTime(this.course, now - since);
    this.record = recordOf(this.course);
  }

  private get isSaveDue(): boolean {
    const { run, lastSaved, loop } = this;
    // An unchanged run is not written again, since another tab may have taken it further.
    if (
      run.steps === lastSaved.steps &&
      run.moves === lastSaved.moves &&
      run.help === lastSaved.help
    )
      return false;
    return !loop.isTicking || performance.now() - this.savedAt >= SAVE_EVERY_MS;
  }

  private get attempt(): Attempt {
    const { id, tally, session } = this;
    return {
      ...this.played,
      id,
      isFresh: session.isFresh || undefined,
      target: session.target,
      origin: session.origin,
      tally: tally.some(Boolean) ? tally : undefined,
      ghosts: this.ghosts[0] && this.ghosts.map(({ code }) => code),
    };
  }

  private save(): void {
    const { attempt, replaces } = this;
    const { run, id, outcome, ghosts = [] } = attempt;
    this.lastSaved = run;
    this.savedAt = performance.now();
    this.hasEndedElsewhere = false;
    let verdict!: Verdict;
    const isStored = transaction(() => {
      this.countTime();
      // Another tab may have closed the day, or set a best, while this run was on.
      if (outcome) this.readCourse();
      verdict = this.verdict;
      if (replaces && run.steps > this.session.start.steps) {
        savedRun(run.game, replaces.id).remove();
        this.replaces = this.leftId = undefined;
      }
      store(attempt, verdict);
    });
    if (!outcome) return;
    this.tally = tallyAfter(attempt, verdict);
    const isNewBest = verdict.isNewBest && isStored;
    this.ending = { run, id, ghosts, isStored, isNewBest, tally: this.tally };
    this.readCourse();
    this.countTime();
  }
}
