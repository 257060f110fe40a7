import type { Cursor } from '../core/cursor';
import { type GameEvent, NO_GAMES, type Tally } from '../core/game';
import { Observable } from '../core/observable';
import { leadsTo, type Run } from '../core/run';
import { hasSeenRoute } from '../data/courses';
import { type Day, today } from '../data/day';
import { hasEnded } from '../data/ended';
import { newRunId } from '../data/run-ids';
import { idOf, type Save } from '../data/saves';
import { hasSecretRoute } from '../games/catalog';
import type { Pacing } from '../platform/slices';
import { type Engine, playThrough } from './engine';
import type { Ghost } from './ghost';
import type { Attempt } from './keeper';
import { Loop } from './loop';
import type { Mode } from './modes';
import { type Arrival, resumeSave } from './opening';
import { playersFor } from './players';
import { loadGhost, loadStoredGhosts } from './race';
import type { Best } from './rankings';
import type { EndedRun } from './snapshot';

/** Even with the slowest step added to this, a killed page loses less than a second. */
const SAVE_EVERY_MS = 700;

/** A stay at one game's address. It plays one run after another, and hands each to the mode's keeper. */
export class Visit {
  readonly changed = new Observable<readonly GameEvent[]>();
  loop!: Loop;
  /** Tells the present run from any other. */
  id!: string;
  /** In a match, the rounds that have been played. */
  tally: Tally = NO_GAMES;
  /** Present once the run is over. */
  ending?: EndedRun;
  /** The result that the run is compared with, unless runs here are not ranked. */
  best?: Best;
  /** The saved run that this one's next move will replace. */
  replaces?: Save;
  /** Whether the run that was paused here has been played to its end in another tab. */
  hasEndedElsewhere = false;

  /** The run as the keeper last had it, and when that was. */
  private lastSaved!: Run;
  private savedAt = -Infinity;

  /** Opens the end screen that the player left, or else the saved run, or else a new one. */
  static async open(
    engine: Engine,
    mode: Mode,
    { afresh, snapshot }: Arrival = {},
    pacing?: Pacing,
  ): Promise<Visit> {
    const ending = snapshot?.ending;
    const save = afresh || ending ? undefined : mode.keeper.load();
    const resumed = ending
      ? await playThrough(engine, ending.run, pacing)
      : save && (await resumeSave(engine, mode, save, pacing));
    const cursor = resumed ?? mode.start();
    const from = ending ?? (resumed && save);

    const stored = (from?.ghosts ?? []).filter((code) => !mode.ghosts.includes(code));
    const ghosts = await loadStoredGhosts(engine, cursor.run, stored, pacing);
    for (const code of mode.ghosts) ghosts.push(await loadGhost(engine, code, pacing));

    const visit = new Visit(engine, mode, ghosts, snapshot?.openedOn ?? today());
    visit.ending = ending;
    visit.begin(cursor, from && { score: 0, ...from });
    return visit;
  }

  private constructor(
    private readonly engine: Engine,
    public mode: Mode,
    readonly ghosts: readonly Ghost[],
    readonly openedOn: Day,
  ) {}

  get run(): Run {
    return this.loop.cursor.run;
  }

  /** Whether a reload would go unnoticed. */
  get isIdle(): boolean {
    const { loop, replaces, hasEndedElsewhere } = this;
    return loop.phase === 'ready' && loop.hasPeople && !replaces && !hasEndedElsewhere;
  }

  /** Begins the next run. After a round of a match, that is the next round. */
  playAgain(): void {
    this.beginNew(this.waitingMatch());
  }

  /** Begins a run that owes nothing to the ones before. The saved run stays until the first move. */
  newGame(): void {
    this.beginNew(undefined);
  }

  /** Changes to another mode before the first move, as when the player has chosen other options. */
  changeTo(mode: Mode): void {
    const hasAskedForNewMatch = this.replaces?.tally !== undefined;
    this.mode = mode;
    this.beginNew(hasAskedForNewMatch ? undefined : this.waitingMatch());
  }

  /** Takes note of what another tab has done, so that no move here undoes it unannounced. */
  async catchUp(): Promise<void> {
    const { loop, run, mode } = this;
    if (loop.isTicking || loop.phase === 'over' || !loop.hasPeople) return;
    if (hasEnded(run.game, this.id)) {
      this.playAgain();
      this.hasEndedElsewhere = true;
      return;
    }
    const saved = mode.keeper.occupant();
    const isOurs = saved && idOf(saved) === this.id;
    this.replaces = isOurs ? undefined : saved;
    this.best = mode.keeper.best(run);
    this.markIfRouteSeen();
    this.changed.notify([]);
    if (!isOurs || saved.run.steps === 0 || leadsTo(saved.run, run)) return;
    const cursor = await resumeSave(this.engine, mode, saved);
    if (cursor && this.loop === loop && this.run.moves === run.moves) this.begin(cursor, saved);
  }

  private waitingMatch(): Save | undefined {
    const save = this.mode.keeper.load();
    return save?.run.steps === 0 ? save : undefined;
  }

  private beginNew(from: Save | undefined): void {
    const { speed } = this.loop;
    // The pause saves the old run, which must happen before practice moves the same cursor back.
    this.loop.pause();
    this.ending = undefined;
    this.begin(this.mode.start(), from);
    this.loop.speed = speed;
    this.loop.start();
    this.loop.resume();
  }

  private begin(cursor: Cursor, from: Save | undefined): void {
    const { engine, mode } = this;
    this.loop?.pause();
    this.id = from ? idOf(from) : newRunId();
    this.tally = from?.tally ?? NO_GAMES;
    this.replaces = from ? undefined : mode.keeper.occupant();
    this.hasEndedElsewhere = false;
    this.best = mode.keeper.best(cursor.run);
    this.loop = new Loop(cursor, playersFor(engine, cursor.run, mode.kind === 'watch'));
    if (!this.ending) this.markIfRouteSeen();
    this.lastSaved = cursor.run;
    this.savedAt = -Infinity;
    this.loop.changed.subscribe((events) => {
      this.saveIfDue();
      this.changed.notify(events);
    });
    this.changed.notify([]);
  }

  /** The route may have been seen at any time, also in another tab. */
  private markIfRouteSeen(): void {
    const { cursor } = this.loop;
    if (hasSecretRoute(cursor.run) && hasSeenRoute(cursor.run)) cursor.mark('route');
  }

  private get isSaveDue(): boolean {
    const { run, lastSaved, loop } = this;
    // An unchanged run is not written again, since another tab may have taken it further.
    if (run === lastSaved) return false;
    const isNewlyHelped = loop.phase === 'playing' && loop.hasPeople && run.help !== lastSaved.help;
    if (run.steps + lastSaved.steps === 0 && !isNewlyHelped) return false;
    return !loop.isTicking || performance.now() - this.savedAt >= SAVE_EVERY_MS;
  }

  private saveIfDue(): void {
    if (!this.isSaveDue) return;
    this.markIfRouteSeen();
    const { run, id, tally } = this;
    const { keeper } = this.mode;
    const { score, result, outcome } = this.loop.frame;
    const ghosts = this.ghosts.map(({ code }) => code);
    const attempt: Attempt = {
      run,
      id,
      score,
      ...(tally.some(Boolean) && { tally }),
      ...(ghosts.length > 0 && { ghosts }),
    };
    this.lastSaved = run;
    this.savedAt = performance.now();
    this.replaces = undefined;
    this.hasEndedElsewhere = false;
    if (!outcome) return keeper.save(attempt);

    this.ending = { run, id, ghosts, ...keeper.finish(attempt, result, outcome) };
    this.tally = this.ending.tally;
    this.best = keeper.best(run);
  }
}
