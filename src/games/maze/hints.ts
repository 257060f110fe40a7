import { leadsTo, type Run } from '../../core/run';
import { inSlices } from '../../platform/slices';
import type { Visit } from '../../play/visit';
import { headOf } from '../snakes/rules/body';
import { WAYS } from './narration';
import type { Pointer } from './picture';
import { positionsOf } from './positions';
import { beyond } from './rules/board';
import type { Maze } from './rules/game';
import { type Hint, hintAfter } from './solver/advice';
import { stepWords } from './words';

/** Something to tell the player, and the cell that it is about. */
export interface Advice {
  readonly words: string;
  readonly pointer?: Pointer;
}

/** The hints of one visit. The solver works on each in slices, while the player may go on. */
export class Hints {
  private asked?: { readonly run: Run; readonly work: AbortController; hint?: Hint };

  constructor(private readonly visit: Visit) {
    visit.changed.subscribe(() => {
      if (!this.holds) this.forget();
    });
  }

  /** A hint holds until the next move, but one on undoing lasts for as long as it is followed. */
  private get holds(): boolean {
    const { asked, visit } = this;
    if (!asked || !visit.run.help) return false;
    if (asked.hint?.kind !== 'undo') return asked.run.moves === visit.run.moves;
    return leadsTo(visit.run, asked.run) && visit.run.steps >= asked.hint.to.steps;
  }

  private forget(): void {
    this.asked?.work.abort();
    this.asked = undefined;
  }

  async ask(): Promise<void> {
    const { loop, changed } = this.visit;
    this.forget();
    loop.cursor.mark('hint');
    const { game, run } = loop.cursor;
    const work = new AbortController();
    this.asked = { run, work };
    loop.changed.notify([]);
    try {
      const hint = await inSlices(hintAfter(positionsOf(game, run)), { signal: work.signal });
      this.asked = { run, work, hint };
      changed.notify([]);
    } catch (error) {
      if (!work.signal.aborted) throw error;
    }
  }

  adviceOn({ level, snakes, steps }: Maze): Advice | undefined {
    if (!this.asked) return undefined;
    const { hint } = this.asked;
    if (!hint) return { words: 'Thinking...' };
    if (hint.kind === 'step') {
      const cell = beyond(level, headOf(snakes[0]), hint.way);
      return { words: `Hint: go ${WAYS[hint.way]}`, pointer: { cell, look: 'good' } };
    }
    if (hint.kind !== 'undo')
      return {
        words: hint.kind === 'too open' ? 'Too open to work out' : 'This cannot be finished',
      };
    if (steps === hint.to.steps) return { words: 'From here it can be finished' };
    const pointer: Pointer = { cell: headOf(hint.to.snakes[0]), look: 'good' };
    return { words: `No finish from here: undo ${stepWords(steps - hint.to.steps)}`, pointer };
  }
}
