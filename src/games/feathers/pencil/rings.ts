// The rings on which a sketch can go on, and what a tap on the board means.
import type { Move } from '../../../core/game';
import { COLUMNS } from '../../bird/rules';
import { type Place, placesAlong, placesOfTurn } from '../board/overlay';
import { COLUMNS_A_TURN, type Flight, takeTurn } from '../rules/flight';
import type { Sketch } from './sketch';

export interface Ring {
  readonly flap: Move;
  readonly place: Place;
  /** The flight from the sketch's tip, through obstacles too, and on to the ring. */
  readonly path: readonly Place[];
  readonly crashes: boolean;
}

/** The middle of the lane that the board leaves above its top row. */
const CEILING_LANE = -0.5;
const LANE_SPACING = 2.2;

/** A fall into the ground ends a column early, and its ring stands where a turn ends all the same. */
function openAirPath({ tip, flaps }: Sketch, flap: Move): Place[] {
  const path = placesOfTurn(takeTurn({ ...tip, obstacles: [] }, flap), flaps.length);
  const [x, y] = path.at(-1)!;
  return path.length > COLUMNS_A_TURN ? path : [...path, [x + 1, y]];
}

/** Of flaps that land alike under the ceiling, the lowest has the cell. The others stand in a row above. */
export function ringsOf(sketch: Sketch): Ring[] {
  const rings = sketch.choices.toReversed().map((flap): Ring => {
    const path = openAirPath(sketch, flap);
    return {
      flap,
      path,
      place: path.at(-1)!,
      crashes: takeTurn(sketch.tip, flap).outcome !== null,
    };
  });
  const crowded = rings.filter(({ place }, at) => rings[at - 1]?.place[1] === place[1]);
  const width = (crowded.length - 1) * LANE_SPACING;
  return rings.map((ring) => {
    if (!crowded.includes(ring)) return ring;
    const first = Math.min(ring.place[0] - width / 2, COLUMNS - 0.5 - width);
    const place: Place = [first + crowded.indexOf(ring) * LANE_SPACING, CEILING_LANE];
    return { ...ring, place, path: [...ring.path, place] };
  });
}

/** A tap adds a flap, or rubs out all but so many turns. */
export type Target = { readonly flap: Move } | { readonly keeps: number };

/** A tap farther than this from every ring and point means nothing. */
const REACH_PX = 56;

/** The ring, or the point of the sketch, that is nearest to a place. `cell` is a cell's size in pixels. */
export function targetNear(
  [x, y]: Place,
  cell: { readonly width: number; readonly height: number },
  from: Flight,
  sketch: Sketch,
): Target | undefined {
  const points = placesAlong(from, sketch.flaps).filter((_, flown) => flown % COLUMNS_A_TURN === 0);
  const targets = [
    ...ringsOf(sketch).map(({ place, flap }) => ({ place, target: { flap } })),
    ...points.map((place, keeps) => ({ place, target: { keeps } })),
  ];
  const pixelsTo = ([toX, toY]: Place): number =>
    Math.hypot((toX - x) * cell.width, (toY - y) * cell.height);
  const [nearest] = targets.sort((a, b) => pixelsTo(a.place) - pixelsTo(b.place));
  return pixelsTo(nearest!.place) <= REACH_PX ? nearest!.target : undefined;
}
