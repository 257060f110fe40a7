// The most stars that can be taken, exactly: a search over turn, row and spent flaps.
import type { Move } from '../../../core/game';
import { ALL_ROWS, FLAPS, type Rises, ROWS } from '../../bird/rules';
import { columnAfter, type Flight, risesOf } from './flight';
import { allSpent, canFlap, type Hand, NONE_SPENT, type Spent, spend } from './hand';

/** Where a flap ends and what it takes. Null is a crash. */
type Landing = {
  /** The row in the turn's first column. */
  readonly halfway: number;
  readonly row: number;
  readonly taken: number;
  readonly refills: boolean;
} | null;

/** One turn of a course, worked out for every position. */
export interface Leg {
  /** By row and flap. */
  readonly landings: readonly (readonly Landing[])[];
  /** By flap and by what is spent, what is spent after that flap. */
  readonly spending: readonly (readonly Spent[])[];
}

/** Stands for what is spent after a flap that is not in hand. */
const NO_MOVE = -1;

export interface Position {
  readonly row: number;
  readonly spent: Spent;
}

/** The most stars that can be taken from a position, in that turn and in the legs that follow. */
type Worth = (turn: number, row: number, spent: Spent) => number;

/** The worth of a position from which every route crashes. */
export const DOOMED = -Infinity;

const indexOf = (row: number, spent: Spent): number => spent * ROWS + row;

const spendingOf = (hand: Hand): Spent[][] =>
  FLAPS.map((_, flap) =>
    [...Array(allSpent(hand)).keys()].map((spent) =>
      canFlap({ hand, spent }, flap) ? spend({ hand, spent }, flap) : NO_MOVE,
    ),
  );

/** What a column holds. It is free from the row `top` to the row `bottom`. */
interface Column {
  readonly top: number;
  readonly bottom: number;
  readonly star: number | null;
  readonly spare: number | null;
}

function columnAt({ obstacles, stars, spares }: Flight, at: number): Column {
  let top = 0;
  let bottom = ROWS - 1;
  for (const { side, column, height } of obstacles) {
    if (column !== at) continue;
    if (side === 'top') top = height;
    else bottom = ROWS - 1 - height;
  }
  return { top, bottom, star: stars[at] ?? null, spare: spares[at] ?? null };
}

const isFree = ({ top, bottom }: Column, row: number): boolean => row >= top && row <= bottom;

/** This agrees with `takeTurn`, and builds no flight, since courses are drawn many at a time. */
function landingOf(first: Column, second: Column, from: number, rises: Rises): Landing {
  const halfway = Math.max(0, from - rises[0]);
  const row = Math.max(0, halfway - rises[1]);
  if (!isFree(first, halfway) || !isFree(second, row)) return null;
  return {
    halfway,
    row,
    taken: Number(first.star === halfway) + Number(second.star === row),
    refills: first.spare === halfway || second.spare === row,
  };
}

/** The flight's next turns. */
export function legsOf(flight: Flight, turns: number): Leg[] {
  const spending = spendingOf(flight.hand);
  return Array.from({ length: turns }, (_, turn) => {
    const first = columnAt(flight, columnAfter(turn) + 1);
    const second = columnAt(flight, columnAfter(turn) + 2);
    const flaps = FLAPS.map((_, flap) => risesOf(flight, flap, turn));
    const landings = ALL_ROWS.map((row) =>
      flaps.map((rises) => landingOf(first, second, row, rises)),
    );
    return { landings, spending };
  });
}

/** The search keeps to small whole numbers, which are much faster than an infinity. */
const NO_ROUTE = -1;
const UNKNOWN = -2;

/** `known` holds, for each leg, the answers so far by position. */
function mostFrom(
  legs: readonly Leg[],
  known: number[][],
  turn: number,
  row: number,
  spent: Spent,
): number {
  const { landings, spending } = legs[turn]!;
  const knownLater = known[turn + 1];
  let most = NO_ROUTE;
  for (let flap = 0; flap < spending.length; flap++) {
    const landing = landings[row]![flap];
    const spentByFlap = spending[flap]![spent]!;
    if (!landing || spentByFlap === NO_MOVE) continue;
    const after = landing.refills ? NONE_SPENT : spentByFlap;
    let later = knownLater ? knownLater[indexOf(landing.row, after)]! : 0;
    if (later === UNKNOWN) later = mostFrom(legs, known, turn + 1, landing.row, after);
    if (later !== NO_ROUTE) most = Math.max(most, landing.taken + later);
  }
  known[turn]![indexOf(row, spent)] = most;
  return most;
}

/** Works out only the positions that follow from those that are asked for, and each of them once. */
function solve(legs: readonly Leg[]): Worth {
  const unknown = Array<number>((legs[0]?.spending[0]!.length ?? 0) * ROWS).fill(UNKNOWN);
  const known = legs.map(() => unknown.slice());
  return (turn, row, spent) => {
    if (turn === legs.length) return 0;
    const before = known[turn]![indexOf(row, spent)]!;
    const most = before === UNKNOWN ? mostFrom(legs, known, turn, row, spent) : before;
    return most === NO_ROUTE ? DOOMED : most;
  };
}

export const mostStars = (legs: readonly Leg[], { row, spent }: Position): number =>
  solve(legs)(0, row, spent);

/** What a flap leads to. */
export interface Prospect {
  readonly flap: Move;
  /** The stars of this turn alone. */
  readonly taken: number;
  /** The most stars of this turn and of all that follow. */
  readonly worth: number;
  /** Where the bird is then. It is null if the flap crashes. */
  readonly position: Position | null;
}

/** Solves the legs once. The result gives the prospects from any position before any of them. */
export function prospectsIn(legs: readonly Leg[]): (turn: number, from: Position) => Prospect[] {
  const worthAt = solve(legs);
  return (turn, { row, spent }) => {
    const { landings, spending } = legs[turn]!;
    const prospects: Prospect[] = [];
    landings[row]!.forEach((landing, flap) => {
      const after = spending[flap]![spent]!;
      if (after === NO_MOVE) return;
      const taken = landing?.taken ?? 0;
      const position = landing && { row: landing.row, spent: landing.refills ? NONE_SPENT : after };
      const later = position ? worthAt(turn + 1, position.row, position.spent) : DOOMED;
      prospects.push({ flap, taken, worth: taken + later, position });
    });
    return prospects;
  };
}

/** Of equals, the best is the lowest flap. */
const bestOf = (prospects: readonly Prospect[]): Prospect =>
  prospects.reduce((best, other) => (other.worth > best.worth ? other : best));

/** The first flap of a best route through the legs. */
export const bestFlap = (legs: readonly Leg[], from: Position): Move =>
  bestOf(prospectsIn(legs)(0, from)).flap;

/** The route of someone who sees so many turns ahead, and plays those perfectly. */
export function plan(
  legs: readonly Leg[],
  start: Position,
  foresight = legs.length,
): { flaps: Move[]; stars: number } {
  const flaps: Move[] = [];
  let from = start;
  let stars = 0;
  for (let turn = 0; turn < legs.length; turn++) {
    const inSight = prospectsIn(legs.slice(turn, turn + foresight));
    const { flap, taken, position } = bestOf(inSight(0, from));
    if (!position) return { flaps, stars: DOOMED };
    flaps.push(flap);
    from = position;
    stars += taken;
  }
  return { flaps, stars };
}

/** The best total that is still possible, before the first of the flaps and after each. */
export function totalsAlong(
  legs: readonly Leg[],
  start: Position,
  flaps: readonly Move[],
): number[] {
  const prospectsAt = prospectsIn(legs);
  const totals = [bestOf(prospectsAt(0, start)).worth];
  let from = start;
  let stars = 0;
  for (const [turn, made] of flaps.entries()) {
    const { worth, taken, position } = prospectsAt(turn, from).find(({ flap }) => flap === made)!;
    totals.push(stars + worth);
    from = position ?? from;
    stars += taken;
  }
  return totals;
}

/** Whether someone who plays so many turns ahead perfectly takes the most stars, however they break ties. */
export function isEnoughForesight(
  legs: readonly Leg[],
  start: Position,
  foresight: number,
): boolean {
  const inTruth = prospectsIn(legs);
  let positions = [start];
  for (let turn = 0; turn + foresight < legs.length; turn++) {
    const inSight = prospectsIn(legs.slice(turn, turn + foresight));
    const next = new Map<number, Position>();
    for (const from of positions) {
      const seen = inSight(0, from);
      const real = inTruth(turn, from);
      const chosen = real.filter((_, at) => seen[at]!.worth === bestOf(seen).worth);
      for (const { worth, position } of chosen) {
        if (!position || worth < bestOf(real).worth) return false;
        next.set(indexOf(position.row, position.spent), position);
      }
    }
    positions = [...next.values()];
  }
  return true;
}

/** For each column that the legs fly through, the rows in which some route that finishes passes it. */
export function rowsOnRoutes(legs: readonly Leg[], start: Position): number[][] {
  const worthAt = solve(legs);
  let reached = new Set([indexOf(start.row, start.spent)]);
  return legs.flatMap(({ landings, spending }, turn) => {
    const first = ALL_ROWS.map(() => false);
    const second = ALL_ROWS.map(() => false);
    const next = new Set<number>();
    for (const index of reached) {
      for (let flap = 0; flap < spending.length; flap++) {
        const landing = landings[index % ROWS]![flap];
        const spent = spending[flap]![Math.floor(index / ROWS)]!;
        if (!landing || spent === NO_MOVE) continue;
        const after = landing.refills ? NONE_SPENT : spent;
        if (worthAt(turn + 1, landing.row, after) === DOOMED) continue;
        first[landing.halfway] = second[landing.row] = true;
        next.add(indexOf(landing.row, after));
      }
    }
    reached = next;
    return [first, second].map((isPassed) => ALL_ROWS.filter((row) => isPassed[row]));
  });
}

/** The most turns that can pass from a flap that makes a crash certain to that crash. */
export function longestTrap(legs: readonly Leg[], start: Position): number {
  const prospectsAt = prospectsIn(legs);
  let reached = [{ position: start, turnsDoomed: 0 }];
  let longest = 0;
  for (let turn = 0; turn < legs.length; turn++) {
    const next = new Map<number, (typeof reached)[number]>();
    for (const from of reached) {
      for (const { worth, position } of prospectsAt(turn, from.position)) {
        if (!position) continue;
        const index = indexOf(position.row, position.spent);
        const own = worth === DOOMED ? from.turnsDoomed + 1 : 0;
        const turnsDoomed = Math.max(own, next.get(index)?.turnsDoomed ?? 0);
        next.set(index, { position, turnsDoomed });
        longest = Math.max(longest, turnsDoomed);
      }
    }
    reached = [...next.values()];
  }
  return longest;
}
