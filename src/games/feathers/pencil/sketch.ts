// A sketch is a route that has not been flown. It knows only what is on screen.
import type { Move } from '../../../core/game';
import { type Flight, takeTurn } from '../rules/flight';
import { type FeathersView, turnsInSight } from '../rules/game';
import { canFlap, flapsLeft } from '../rules/hand';

export interface Sketch {
  readonly flaps: readonly Move[];
  /** How the bird would be at the sketch's end. Its outcome tells of a crash. */
  readonly tip: Flight;
  /** The stars that it would take. */
  readonly stars: number;
  /** The flaps that can be added, the highest first. */
  readonly choices: readonly Move[];
}

/** The sketch of these flaps, or of as many of them as can be flown and seen. */
export function sketchOf(view: FeathersView, wanted: readonly Move[]): Sketch {
  const flaps: Move[] = [];
  let tip: Flight = view;
  const canGoOn = (): boolean => !tip.outcome && flaps.length < turnsInSight(view);
  for (const flap of wanted) {
    if (!canGoOn() || !canFlap(tip, flap)) break;
    flaps.push(flap);
    tip = takeTurn(tip, flap);
  }
  const choices = canGoOn() ? flapsLeft(tip).reverse() : [];
  return { flaps, tip, stars: tip.score - view.score, choices };
}
