// Makes a level of a kind from a seed, by drawing boards until one is a puzzle.
import { remembered } from '../../../../core/remembered';
import { atOnce } from '../../../../core/at-once';
import { type KindName, WEEK } from '../../info';
import { trackOf } from '../../solver/track';
import { writeBoard } from '../text';
import { drawCorridors } from './corridors';
import { diceFrom } from './dice';
import { withFeatures, snakeAndFoodPlacer } from './furnish';
import { parIfFit } from './judge';
import { KINDS } from './kinds';

interface Generated {
  readonly text: string;
  readonly par: number;
}

/** The most tries: plans of corridors, features built on each plan, and snakes with food on each build. */
const PLANS = 300;
const BUILDS = 6;
const STOCKS = 10;
const KIND_OFFSET = 100_000_007;
/** Stands in for a seed whose own draws all fail. It gives a level of every kind. */
export const SPARE_SEED = 1;

/** Undefined if no draw was fit. */
export function drawLevel(name: KindName, seed: number): Generated | undefined {
  const kind = KINDS[name];
  // Kinds of one size would otherwise draw the same corridors from one seed.
  const dice = diceFrom(seed + WEEK.indexOf(name) * KIND_OFFSET);
  for (let plan = 0; plan < PLANS; plan++) {
    const corridors = drawCorridors(dice, kind);
    for (let build = 0; build < BUILDS; build++) {
      const empty = withFeatures(dice, corridors, kind);
      if (!empty) continue;
      const track = atOnce(trackOf(empty));
      const placeSnakeAndFood = snakeAndFoodPlacer(empty, kind);
      for (let stock = 0; stock < STOCKS; stock++) {
        const board = placeSnakeAndFood(dice);
        const par = board && parIfFit(board, track, kind);
        if (par) return { text: writeBoard({ ...board, name: '' }), par };
      }
    }
  }
  return undefined;
}

export const generate = remembered(
  (name: KindName, seed): Generated => drawLevel(name, seed) ?? drawLevel(name, SPARE_SEED)!,
);
