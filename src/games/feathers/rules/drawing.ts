// Draws one candidate for a course. Each step adds one sort of thing, and passes the generator on.
import { between, draw, pick, type Random } from '../../../core/random';
import { covers, openSky, ROWS } from '../../bird/rules';
import { columnAfter, type Flight, takeTurn } from './flight';
import { NONE_SPENT } from './hand';
import type { Kind } from './kinds';
import { DOOMED, legsOf, prospectsIn, rowsOnRoutes } from './search';

type Drawn = [Flight, Random];

/** The columns before this one are empty, so that the first turn is free. */
const FIRST_COLUMN = 4;
const STAR_PERCENT = 50;
const ROUTE_STAR_SPACING = { min: 2, max: 5 };
const WIND_SPACING = { min: 4, max: 8 };
const SPARE_SPACING = { min: 6, max: 9 };
/** A spare feather just before the finish would be of no use. */
const TURNS_AFTER_A_SPARE = 2;

/** For each column, the rows that no obstacle covers. */
const freeRows = ({ obstacles, stars }: Flight): number[][] =>
  stars.map((_, column) => {
    const here = obstacles.filter((one) => one.column === column);
    return [...Array(ROWS).keys()].filter((row) => !here.some((one) => covers(one, row)));
  });

/** For each column, the rows that hold no spare feather and that a route which finishes can pass. */
function rowsInReach(flight: Flight, turns: number): number[][] {
  const behind = Array.from({ length: columnAfter(0) + 1 }, (): number[] => []);
  return [...behind, ...rowsOnRoutes(legsOf(flight, turns), flight)].map((rows, column) =>
    rows.filter((row) => row !== flight.spares[column]),
  );
}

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

/** Columns at random distances from one another. */
function spacedColumns(
  seed: Random,
  end: number,
  { min, max }: { min: number; max: number },
): [number[], Random] {
  const columns: number[] = [];
  let [column, random] = between(seed, min, max);
  while (column < end) {
    columns.push(column);
    const [gap, next] = between(random, min, max);
    [column, random] = [column + gap, next];
  }
  return [columns, random];
}

function withWinds([flight, seed]: Drawn): Drawn {
  const [columns, random] = spacedColumns(seed, flight.winds.length, WIND_SPACING);
  const isOpen = (column: number): boolean =>
    flight.obstacles.every((one) => one.column !== column);
  const winds = flight.winds.map((_, column) => columns.includes(column) && isOpen(column));
  return [{ ...flight, winds }, random];
}

function withScatteredStars([flight, seed]: Drawn, kind: Kind): Drawn {
  const rows = kind.isStrict ? rowsInReach(flight, kind.turns) : freeRows(flight);
  const stars = [...flight.stars];
  let random = seed;
  for (let column = FIRST_COLUMN; column < stars.length; column++) {
    const [chance, afterChance] = draw(random, 100);
    const [row = null, afterRow] = pick(afterChance, rows[column]!);
    if (chance < STAR_PERCENT) stars[column] = row;
    random = afterRow;
  }
  return [{ ...flight, stars }, random];
}

/** The bird's row in each column of a random route that finishes. It is empty if none does. */
function hiddenRoute([start, seed]: Drawn, turns: number): [number[], Random] {
  const prospectsAt = prospectsIn(legsOf(start, turns));
  const rows = Array<number>(columnAfter(0) + 1).fill(start.row);
  let [flight, random] = [start, seed];
  for (let turn = 0; turn < turns; turn++) {
    const safe = prospectsAt(turn, flight).filter(({ worth }) => worth !== DOOMED);
    const [chosen, next] = pick(random, safe);
    if (!chosen) return [[], next];
    [flight, random] = [takeTurn(flight, chosen.flap), next];
    rows.push(...flight.trail.slice(1));
  }
  return [rows, random];
}

function withStarsOnRoute([flight, seed]: Drawn, turns: number): Drawn {
  const [rows, afterRoute] = hiddenRoute([flight, seed], turns);
  const [columns, random] = spacedColumns(afterRoute, flight.stars.length, ROUTE_STAR_SPACING);
  const stars = flight.stars.map((_, column) =>
    column >= FIRST_COLUMN && columns.includes(column) ? (rows[column] ?? null) : null,
  );
  return [{ ...flight, stars }, random];
}

function withSpares([flight, seed]: Drawn, turns: number): Drawn {
  const rows = rowsInReach(flight, turns);
  const end = columnAfter(turns - TURNS_AFTER_A_SPARE) + 1;
  const [columns, afterColumns] = spacedColumns(seed, end, SPARE_SPACING);
  const spares = [...flight.spares];
  let random = afterColumns;
  for (const column of columns) {
    const [row = null, next] = pick(random, rows[column]!);
    [spares[column], random] = [row, next];
  }
  return [{ ...flight, spares }, random];
}

export function drawFlight(seed: Random, kind: Kind): Drawn {
  let drawn = emptyFlight(seed, kind);
  if (kind.hasWinds) drawn = withWinds(drawn);
  if (kind.hasSpares) drawn = withSpares(drawn, kind.turns);
  return kind.isSweep ? withStarsOnRoute(drawn, kind.turns) : withScatteredStars(drawn, kind);
}
