// Draws the candidates for a course. Each step adds one sort of thing, and passes the generator on.
import { between, draw, pick, type Random } from '../../../core/random';
import { freeRows, openSky } from '../../bird/rules';
import { columnAfter, type Flight, type RowByColumn, takeTurn } from './flight';
import { NONE_SPENT } from './hand';
import type { Kind, Spacing } from './kinds';
import { DOOMED, legsOf, prospectsIn, rowsOnRoutes } from './search';

type Drawn = [Flight, Random];

/** For each column, the rows in which a thing may be put. */
type Places = readonly (readonly number[])[];

/** The columns before this one are empty, so that the first turn is free. */
const FIRST_COLUMN = 4;
const STAR_PERCENT = 50;
const STAR_SPACING = { min: 1, max: 3 };
const ROUTE_STAR_SPACING = { min: 2, max: 5 };
/** A spare feather near the ceiling or the ground is seldom worth the way there. */
const SPARE_ROWS = { min: 3, max: 6 };
/** A spare feather just before the finish would be of no use. */
const TURNS_AFTER_A_SPARE = 2;
/** Finding the cells in reach is slow, so one sky is tried with several scatterings of stars. */
const SCATTERINGS = 8;

function emptyFlight(seed: Random, { turns, hands }: Kind): Drawn {
  const finish = columnAfter(turns);
  const { sky, random: afterSky } = openSky(seed, finish);
  const [hand, random] = hands.length > 1 ? pick(afterSky, hands) : [hands[0], afterSky];
  const nothing = Array<null>(finish).fill(null);
  const winds = Array<boolean>(finish).fill(false);
  return [
    { ...sky, stars: nothing, spent: NONE_SPENT, spares: nothing, winds, hand: hand! },
    random,
  ];
}

/** Columns at random distances from one another, so that no stretch of a course is empty. */
function spacedColumns(seed: Random, end: number, { min, max }: Spacing): [number[], Random] {
  const columns: number[] = [];
  const first = Math.max(FIRST_COLUMN, min);
  let [column, random] = between(seed, first, first + max - min);
  while (column < end) {
    columns.push(column);
    const [gap, next] = between(random, min, max);
    column += gap;
    random = next;
  }
  return [columns, random];
}

/** One thing in each of some spaced columns before `end`. */
function scatter(
  seed: Random,
  places: Places,
  end: number,
  spacing: Spacing,
): [RowByColumn, Random] {
  const [columns, afterColumns] = spacedColumns(seed, end, spacing);
  const things = places.map((): number | null => null);
  let random = afterColumns;
  for (const column of columns) {
    const [row = null, next] = pick(random, places[column]!);
    things[column] = row;
    random = next;
  }
  return [things, random];
}

/** The cells that a route which finishes can pass, and that hold no spare feather. */
function placesInReach(flight: Flight, turns: number): Places {
  const behind = Array<number[]>(columnAfter(0) + 1).fill([]);
  const passed = [...behind, ...rowsOnRoutes(legsOf(flight, turns), flight)];
  return flight.spares.map((spare, column) => passed[column]!.filter((row) => row !== spare));
}

function withWinds([flight, seed]: Drawn, spacing: Spacing): Drawn {
  const [columns, random] = spacedColumns(seed, flight.winds.length, spacing);
  const openFrom = (column: number): number =>
    flight.obstacles.some((one) => one.column === column) ? openFrom(column + 1) : column;
  const open = columns.map(openFrom);
  return [{ ...flight, winds: flight.winds.map((_, column) => open.includes(column)) }, random];
}

function withSpares([flight, seed]: Drawn, turns: number, spacing: Spacing): Drawn {
  const end = columnAfter(turns - TURNS_AFTER_A_SPARE) + 1;
  const places = placesInReach(flight, turns).map((rows) =>
    rows.filter((row) => row >= SPARE_ROWS.min && row <= SPARE_ROWS.max),
  );
  const [spares, random] = scatter(seed, places, end, spacing);
  return [{ ...flight, spares }, random];
}

function withStarsAnywhere([flight, seed]: Drawn): Drawn {
  const stars = [...flight.stars];
  let random = seed;
  for (let column = FIRST_COLUMN; column < stars.length; column++) {
    const [chance, afterChance] = draw(random, 100);
    const [row, afterRow] = pick(afterChance, freeRows(flight, column));
    if (chance < STAR_PERCENT) stars[column] = row!;
    random = afterRow;
  }
  return [{ ...flight, stars }, random];
}

function withStarsIn([flight, seed]: Drawn, places: Places, spacing: Spacing): Drawn {
  const [stars, random] = scatter(seed, places, places.length, spacing);
  return [{ ...flight, stars }, random];
}

/** The cells of a random route that finishes. There are none if no route does. */
function hiddenRoute([start, seed]: Drawn, turns: number): [Places, Random] {
  const prospectsAt = prospectsIn(legsOf(start, turns));
  const rows = Array<number>(columnAfter(0) + 1).fill(start.row);
  let flight = start;
  let random = seed;
  for (let turn = 0; turn < turns; turn++) {
    const safe = prospectsAt(turn, flight).filter(({ worth }) => worth !== DOOMED);
    const [chosen, next] = pick(random, safe);
    if (!chosen) return [start.stars.map(() => []), next];
    flight = takeTurn(flight, chosen.flap);
    random = next;
    rows.push(...flight.trail.slice(1));
  }
  return [start.stars.map((_, column) => [rows[column]!]), random];
}

/** The candidates that share one sky, each drawn after the one before it. */
function withStars(drawn: Drawn, { stars, turns }: Kind): Drawn[] {
  if (stars === 'anywhere') return [withStarsAnywhere(drawn)];
  const [starless] = drawn;
  if (stars === 'on one route') {
    const [route, random] = hiddenRoute(drawn, turns);
    return [withStarsIn([starless, random], route, ROUTE_STAR_SPACING)];
  }
  const places = placesInReach(starless, turns);
  const candidates: Drawn[] = [];
  while (candidates.length < SCATTERINGS)
    candidates.push(withStarsIn(candidates.at(-1) ?? drawn, places, STAR_SPACING));
  return candidates;
}

/** Candidates without end. */
export function* drawFlights(seed: Random, kind: Kind): Generator<Flight, never> {
  for (let random = seed; ;) {
    let drawn = emptyFlight(random, kind);
    if (kind.hasWinds) drawn = withWinds(drawn, kind.spacing.winds);
    if (kind.hasSpares) drawn = withSpares(drawn, kind.turns, kind.spacing.spares);
    for (const [flight, next] of withStars(drawn, kind)) {
      yield flight;
      random = next;
    }
  }
}
