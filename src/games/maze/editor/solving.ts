// Keeps the solver at work on the board that is on the desk.
import type { ReactiveElement } from 'lit';
import { Effect } from '../../../ui/controllers/effect';
import { workAfterPaint } from '../after-paint';
import { boardKey, knownVerdict, verdictOn } from '../drawn-par';
import type { Board } from '../../snakes/rules/glyphs';
import { isEndless } from '../rules/level';
import type { SolverVerdict } from '../solver/solve';
import type { Desk } from './desk';

const canHavePar = ({ problems, board }: Desk): boolean =>
  problems.length === 0 && !isEndless(board);

export class Solving {
  /** The latest verdict. It outlasts its board, so that a quick answer replaces it with no flicker. */
  verdict?: SolverVerdict;
  /** Whether the answer for the present board has taken more than one slice, and is still to come. */
  isSlow = false;

  constructor(
    private readonly host: ReactiveElement,
    desk: () => Desk,
  ) {
    new Effect(
      host,
      () => canHavePar(desk()) && boardKey(desk().board),
      (key, signal) => {
        const { board } = desk();
        const known = key ? knownVerdict(board) : undefined;
        if (key && !known) {
          void workAfterPaint(signal, () => this.work(board, signal));
          return;
        }
        this.verdict = known;
        this.isSlow = false;
      },
    );
  }

  private async work(board: Board, signal: AbortSignal): Promise<void> {
    const onProgress = (): void => {
      if (!this.isSlow) this.host.requestUpdate();
      this.isSlow = true;
    };

    this.verdict = await verdictOn(board, { signal, onProgress });
    this.isSlow = false;
    this.host.requestUpdate();
  }
}
