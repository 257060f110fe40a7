import type { Move } from '../../../core/game';
import { leadsTo, type Run } from '../../../core/run';
import type { Visit } from '../../../play/visit';
import type { FeathersView } from '../rules/game';
import { type Sketch, sketchOf } from './sketch';
import { keepSketch, sketchOn } from './sketches';

/** Draws and rubs out the sketch on the course of a visit, and keeps it in step with the flight. */
export class Pencil {
  /** The choice that a key, a gamepad or a finger points at. */
  chosen: Move | undefined;
  private run: Run;

  constructor(private readonly visit: Visit) {
    this.run = visit.run;
    visit.changed.subscribe(() => this.followRun());
  }

  private get view(): FeathersView {
    return this.visit.loop.frame.view as FeathersView;
  }

  get sketch(): Sketch {
    return sketchOf(this.view, sketchOn(this.visit.run));
  }

  choose(flap: Move | undefined): void {
    if (flap === this.chosen) return;
    this.chosen = flap;
    this.visit.changed.notify([]);
  }

  /** Points at the next higher or lower choice. The first press finds the nearest that way. */
  chooseNext(way: 'higher' | 'lower'): void {
    const { choices } = this.sketch;
    // Before any choice the pencil points straight ahead, between the fall and the least rise.
    const from = this.chosen ?? 0.5;
    const next =
      way === 'higher'
        ? (choices.findLast((flap) => flap > from) ?? choices[0])
        : (choices.find((flap) => flap < from) ?? choices.at(-1));
    this.choose(next);
  }

  /** Adds the chosen flap. With none chosen, this only points at one. */
  addChosen(): void {
    const { flaps, choices } = this.sketch;
    if (this.chosen === undefined || !choices.includes(this.chosen)) this.chooseNext('higher');
    else this.keep([...flaps, this.chosen]);
  }

  add(flap: Move): void {
    this.chosen = undefined;
    this.keep([...this.sketch.flaps, flap]);
  }

  rubOutTo(turns: number): void {
    this.keep(this.sketch.flaps.slice(0, turns));
  }

  private keep(flaps: readonly Move[]): void {
    keepSketch(this.visit.run, flaps, this.visit.session.address);
  }

  /** Flying the sketch's first flap keeps the rest. Any other change of the run rubs the sketch out. */
  private followRun(): void {
    const before = this.run;
    const now = this.visit.run;
    this.run = now;
    if (before.seed === now.seed && before.moves === now.moves) return;
    const [first, ...rest] = sketchOn(before);
    if (first === undefined) return;
    const hasFlownOne = leadsTo(before, now) && now.steps === before.steps + 1;
    if (hasFlownOne && this.view.flaps.at(-1) === first) this.keep(rest);
    else keepSketch(before, [], this.visit.session.address);
  }
}
