import type { Move } from '../../core/game';
import type { Visit } from '../../play/visit';
import { usualLeft, withinCourse } from './board/window';
import type { FeathersView } from './rules/game';
import { canFlap, flapsLeft } from './rules/hand';

/** What the player points at and looks at between two moves. None of it is part of the run. */
export class Pilot {
  /** The flap that a key, a gamepad or a finger points at. */
  chosen: Move | undefined;
  /** The first column in view, while the player looks over the course. */
  lookingAt: number | undefined;

  constructor(private readonly visit: Visit) {
    let { run } = visit;
    let refused: Move | undefined;
    visit.changed.subscribe(() => {
      const hasMoved = visit.run.moves !== run.moves || visit.run.seed !== run.seed;
      ({ run } = visit);
      // A flap that was refused is shown where it would crash, so the view returns for that too.
      if (hasMoved || visit.loop.frame.refused !== refused) this.lookingAt = undefined;
      ({ refused } = visit.loop.frame);
      if (this.chosen !== undefined && !canFlap(this.view, this.chosen)) this.chosen = undefined;
    });
  }

  private get view(): FeathersView {
    return this.visit.loop.frame.view as FeathersView;
  }

  get left(): number {
    return this.lookingAt ?? usualLeft(this.view);
  }

  lookAt(column: number): void {
    const left = withinCourse(this.view, Math.round(column));
    if (left === this.left) return;
    this.lookingAt = left === usualLeft(this.view) ? undefined : left;
    this.visit.changed.notify([]);
  }

  choose(flap: Move | undefined): void {
    if (flap === this.chosen) return;
    this.chosen = flap;
    this.visit.changed.notify([]);
  }

  /** Points at the next higher or lower landing place. The first press finds the nearest that way. */
  chooseNext(way: 'higher' | 'lower'): void {
    const flaps = flapsLeft(this.view);
    // Before any choice the pilot points straight ahead, between the fall and the least rise.
    const from = this.chosen ?? 0.5;
    this.lookingAt = undefined;
    this.chosen =
      way === 'higher'
        ? (flaps.find((flap) => flap > from) ?? flaps.at(-1))
        : (flaps.findLast((flap) => flap < from) ?? flaps[0]);
    this.visit.changed.notify([]);
  }

  /** With no landing place chosen, this only points at one. */
  flyChosen(): void {
    if (this.chosen === undefined) this.chooseNext('higher');
    else this.visit.loop.input(0, this.chosen);
  }

  fly(flap: Move): void {
    this.chosen = undefined;
    this.visit.loop.input(0, flap);
  }

  undoTo(turns: number): void {
    this.visit.loop.undoTo(turns);
  }
}
