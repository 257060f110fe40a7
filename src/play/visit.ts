import type { Cursor } from '../core/cursor';
import { addToTally, type GameEvent, NO_GAMES, type Outcome, rank } from '../core/game';
import { Observable } from '../core/observable';
import type { Options } from '../core/options';
import { leadsTo, type Run, sameSetup } from '../core/run';
import { chooseOptions } from '../data/choices';
import { hasBest } from '../data/records';
import type { Save } from '../data/saves';
import { together } from '../data/store';
import { askToPersist } from '../platform/persist';
import type { Pacing } from '../platform/slices';
import { Loop } from './loop';
import type { Memento } from './memento';
import type { Mode } from './modes';
import { fittingSave, freshCursor, playThrough, takeUp } from './opening';
import { type Bots, fetchBots, playersFor } from './players';

/** With the slowest step on top, a killed page still loses less than a second. */
const SAVE_EVERY_MS = 700;

export interface Arrival {
  /** Whether to leave the saved run alone, and begin a new one. */
  readonly afresh?: boolean;
  readonly memento?: Memento;
}

/** A stay at one game's address: one run after another, each saved as it goes and ranked at its end. */
export class Visit {
  readonly changed = new Observable<readonly GameEvent[]>();
  loop!: Loop;
  address: string;
  memento: Memento;
  /** The best score with these options, or null where runs set no record. */
  best: number | null = null;
  /** The saved run that this one's next move will replace. */
  replaces?: Save;

  /** The run as it was when last stored, and when that was. */
  private kept!: Run;
  private keptAt = -Infinity;

  static async open(
    mode: Mode,
    { afresh, memento }: Arrival = {},
    pacing?: Pacing,
  ): Promise<Visit> {
    const save = afresh ? undefined : fittingSave(mode);
    const cursor = memento?.ending
      ? await playThrough(memento.ending.run, pacing)
      : ((save && (await takeUp(mode, save, pacing))) ?? freshCursor(mode));
    return new Visit(mode, cursor, await fetchBots(cursor.run, !!mode.isWatched), memento);
  }

  private constructor(
    readonly mode: Mode,
    cursor: Cursor,
    private bots: Bots,
    memento: Memento = { tally: NO_GAMES },
  ) {
    this.address = mode.address();
    this.memento = memento;
    this.begin(cursor);
  }

  get run(): Run {
    return this.loop.cursor.run;
  }

  /** Whether a reload would go unnoticed. */
  get isIdle(): boolean {
    return this.loop.phase === 'ready' && this.loop.hasPeople && !this.replaces;
  }

  newGame(): void {
    const { speed } = this.loop;
    this.memento = { tally: this.memento.tally };
    this.begin(freshCursor(this.mode, this.run.options));
    this.loop.speed = speed;
    this.loop.start();
  }

  async choose(options: Options): Promise<void> {
    const cursor = freshCursor(this.mode, options);
    const bots = await fetchBots(cursor.run, false);
    // The player may have started while a bot was on its way.
    if (this.loop.phase !== 'ready') return;
    chooseOptions(this.mode.game, options);
    this.address = this.mode.address(options);
    this.memento = { tally: NO_GAMES };
    this.bots = bots;
    this.begin(cursor);
  }

  /** Takes note of what another tab has saved, so that no move here wipes it out unannounced. */
  async catchUp(): Promise<void> {
    const { loop, run, mode } = this;
    if (loop.phase !== 'ready' && loop.phase !== 'paused') return;
    const saved = mode.slot?.read();
    const isOurs = run.steps > 0 && saved && sameSetup(saved.run, run);
    this.replaces = isOurs ? undefined : saved;
    this.changed.notify([]);
    if (!isOurs || leadsTo(saved.run, run)) return;
    const cursor = await takeUp(mode, saved);
    if (cursor && this.run === run && loop.phase === 'paused') this.begin(cursor);
  }

  private storedBest({ options }: Run): number | null {
    const { game, ranking } = this.mode;
    return ranking && hasBest(game, options) ? ranking.best(options) : null;
  }

  private begin(cursor: Cursor): void {
    this.loop?.pause();
    this.replaces = cursor.step === 0 ? this.mode.slot?.read() : undefined;
    this.best = this.storedBest(cursor.run);
    [this.kept, this.keptAt] = [cursor.run, -Infinity];
    this.loop = new Loop(cursor, playersFor(this.bots));
    this.loop.changed.subscribe((events) => {
      this.keep();
      this.changed.notify(events);
    });
    this.changed.notify([]);
  }

  private keep(): void {
    const { run, loop, mode } = this;
    // An unchanged run is not written again: another tab may have taken it further.
    if (run === this.kept || run.steps === 0) return;
    if (loop.isTicking && performance.now() - this.keptAt < SAVE_EVERY_MS) return;
    [this.kept, this.keptAt] = [run, performance.now()];
    this.replaces = undefined;
    const { outcome, score } = loop.frame;
    together(() => {
      mode.onProgress?.();
      if (outcome) this.finish(score, outcome);
      else mode.slot?.write({ run, score, beat: mode.target });
    });
    if (mode.slot) askToPersist();
  }

  private finish(score: number, outcome: Outcome): void {
    const { run, mode } = this;
    const { game } = this.loop.cursor;
    const opponent = game.opponent?.(run.options);
    const standing = opponent ? mode.standing?.(opponent) : undefined;
    const tally = addToTally(standing?.read() ?? this.memento.tally, outcome);
    standing?.write(tally);

    const best = run.help ? null : this.storedBest(run);
    if (best !== null) mode.ranking?.enter(run, score);
    this.best = this.storedBest(run);
    this.memento = {
      tally,
      ending: { run, isNewBest: best !== null && rank(game, score, best) < 0 },
    };
    // Another tab may have put a run of its own in the slot.
    if (mode.slot?.read()?.run.seed === run.seed) mode.slot.remove();
  }
}
