// What a puzzle shows of a better way during a visit: a hint that was asked for, or a review's routes.
import type { Move } from '../core/game';
import { leadsTo, type Run, stepsOf } from '../core/run';
import { type Comparison, type LastChance, lastChance, type Solver } from '../core/solver';
import { inSlices } from '../platform/slices';
import { positionsOf, type Review } from './review';
import type { Visit } from './visit';

/** Its routes begin at the present position. */
export type Advice<View = unknown> = Comparison &
  (
    | { readonly kind: 'thinking' | 'move' | 'unknown' | 'impossible' }
    /** The player has come back from a finish to its last move. */
    | { readonly kind: 'returned' }
    /** A best finish takes so many undos, or at least so many where the search gave up. */
    | { readonly kind: 'undo'; readonly steps: number; readonly isSure: boolean; readonly to: View }
    /** The player is at the step that a review looks at, or is following its better route. */
    | { readonly kind: 'parting' | 'following' }
  );

const NO_ROUTES: Comparison = { better: [], own: [] };

interface Hint<View> {
  readonly run: Run;
  readonly positions: readonly View[];
  readonly work: AbortController;
  /** It is absent while the solver is at work. */
  answer?: LastChance | 'impossible';
}

export class Guide<View = unknown> {
  private hint?: Hint<View>;
  private returnedTo?: Run;

  constructor(
    private readonly visit: Visit,
    private readonly solver: Solver<View>,
    readonly review: Review<View> | undefined,
  ) {
    visit.changed.subscribe(() => {
      if (!this.isHintCurrent) this.forgetHint();
    });
  }

  /** A hint holds until the next move, and for as long as the player undoes what it says. */
  private get isHintCurrent(): boolean {
    const { hint } = this;
    const { run } = this.visit;
    if (!hint || !run.help) return false;
    const earliest = typeof hint.answer === 'object' ? hint.answer.step : hint.run.steps;
    return leadsTo(run, hint.run) && run.steps >= earliest;
  }

  private forgetHint(): void {
    this.hint?.work.abort();
    this.hint = undefined;
  }

  /** The solver works in slices, while the player may go on. */
  async askForHint(): Promise<void> {
    const { loop, changed } = this.visit;
    this.forgetHint();
    loop.takeHint();
    const { game, run } = loop.cursor;
    const hint: Hint<View> = {
      run,
      positions: positionsOf(game, run),
      work: new AbortController(),
    };
    const { signal } = hint.work;
    this.hint = hint;
    changed.notify([]);
    try {
      hint.answer =
        (await inSlices(lastChance(this.solver, hint.positions), { signal })) ?? 'impossible';
      changed.notify([]);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  keepTrying(): void {
    this.visit.keepTrying();
    this.returnedTo = this.visit.run;
    this.visit.changed.notify([]);
  }

  private adviceOfHint({ answer, positions }: Hint<View>): Advice<View> {
    if (typeof answer !== 'object') return { ...NO_ROUTES, kind: answer ?? 'thinking' };
    const { step, way } = answer;
    const steps = this.visit.run.steps - step;
    if (steps > 0)
      return { ...NO_ROUTES, kind: 'undo', steps, isSure: way !== 'unknown', to: positions[step]! };
    if (way === 'unknown') return { ...NO_ROUTES, kind: way };
    return { kind: 'move', better: way.slice(0, 1), own: [] };
  }

  /** The better route is shown for as long as the player follows it. */
  private adviceOfReview({ step, better, own }: Review<View>): Advice<View> | undefined {
    const { session, run, loop } = this.visit;
    if (!leadsTo(session.start, run)) return undefined;
    const since = [...stepsOf(loop.cursor.game, run)].slice(step - 1).map(([move]): Move => move!);
    if (since.length === 0)
      return better[0] === undefined
        ? { ...NO_ROUTES, kind: 'unknown' }
        : { kind: 'parting', better, own };
    const isFollowing =
      since.length < better.length && since.every((move, at) => move === better[at]);
    return isFollowing
      ? { kind: 'following', better: better.slice(since.length), own: [] }
      : undefined;
  }

  get advice(): Advice<View> | undefined {
    if (this.visit.ending) return undefined;
    if (this.visit.run === this.returnedTo) return { ...NO_ROUTES, kind: 'returned' };
    return this.hint
      ? this.adviceOfHint(this.hint)
      : this.review && this.adviceOfReview(this.review);
  }
}
