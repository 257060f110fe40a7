// Where each flap would land, and what a tap on the board means. Places are counted from the course's start.
import type { Move } from '../../../core/game';
import { COLUMNS_A_TURN, takeTurn } from '../rules/flight';
import type { FeathersView } from '../rules/game';
import { flapsLeft } from '../rules/hand';
import { type Place, placesAlong, placesOfTurn } from './overlay';

export interface Landing {
  readonly flap: Move;
  readonly place: Place;
  /** The flight from the bird, through obstacles too, and on to the landing place. */
  readonly path: readonly Place[];
  /** Where the flap would crash, if it would. */
  readonly crash: Place | undefined;
}

/** The middle of the lane that the board leaves above its top row. */
const CEILING_LANE = -0.4;
const LANE_SPACING = 2.2;

function landingOf(view: FeathersView, flap: Move): Landing {
  const turn = view.flaps.length;
  const flown = takeTurn(view, flap);
  const path = placesOfTurn(takeTurn({ ...view, obstacles: [] }, flap), turn);
  const [x, y] = path.at(-1)!;
  // A fall into the ground ends a column early, and its place stands where a turn ends all the same.
  const place: Place = path.length > COLUMNS_A_TURN ? [x, y] : [x + 1, y];
  const crash = flown.outcome ? placesOfTurn(flown, turn).at(-1) : undefined;
  return { flap, place, path: [...path, place], crash };
}

/** Of flaps that land alike under the ceiling, the lowest has the cell. The others stand in a row above. */
export function landingsOf(view: FeathersView, rightEdge: number): Landing[] {
  const all = flapsLeft(view).map((flap) => landingOf(view, flap));
  const crowded = all.filter(({ place }, at) => all[at - 1]?.place[1] === place[1]);
  const width = (crowded.length - 1) * LANE_SPACING;
  return all.map((landing) => {
    if (!crowded.includes(landing)) return landing;
    const [x] = landing.place;
    const first = Math.min(x - width / 2, Math.max(x, rightEdge - 0.5) - width);
    const place: Place = [first + crowded.indexOf(landing) * LANE_SPACING, CEILING_LANE];
    return { ...landing, place, path: [...landing.path, place] };
  });
}

/** A tap flies a flap, or undoes all but so many turns. */
export type Target = { readonly flap: Move } | { readonly keeps: number };

/** A tap means nothing if it is farther than this from a landing place, or from a point of the route. */
const REACH_PX = { landing: 56, route: 28 };

/** The target that is nearest to a place. `cell` is a cell's size in pixels. */
export function targetNear(
  [x, y]: Place,
  cell: { readonly width: number; readonly height: number },
  view: FeathersView,
  landings: readonly Landing[],
): Target | undefined {
  const points = placesAlong(view.start, view.flaps).filter(
    (_, flown) => flown % COLUMNS_A_TURN === 0,
  );
  const pixelsTo = ([toX, toY]: Place): number =>
    Math.hypot((toX - x) * cell.width, (toY - y) * cell.height);
  const [nearest] = [
    ...landings.map(({ place, flap }) => ({
      px: pixelsTo(place),
      reach: REACH_PX.landing,
      target: { flap },
    })),
    ...points.map((place, keeps) => ({
      px: pixelsTo(place),
      reach: REACH_PX.route,
      target: { keeps },
    })),
  ].sort((a, b) => a.px - b.px);
  return nearest!.px <= nearest!.reach ? nearest!.target : undefined;
}
