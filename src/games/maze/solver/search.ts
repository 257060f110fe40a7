// The steps of the search. They are the rules' `moved` over again, on numbers in place of objects.
import type { Cell, Direction } from '../../snakes/rules/grid';
import type { Maze } from '../rules/game';
import { NEVER, shortestTour, type Tours } from './bound';
import {
  add,
  close,
  HASH,
  isFull,
  LENGTH,
  MEAL,
  NEXT,
  noPositions,
  PARENT,
  POSE,
  type Position,
  type Positions,
  STEPS,
} from './positions';
import { NONE, type Track } from './track';

interface Search {
  readonly track: Track;
  readonly tours: Tours;
  readonly within: number;
  /** For each cell, the digit that lay there at the start, and its bit if it is a stop of the tours. */
  readonly digits: Uint8Array;
  readonly bits: Uint16Array;
  readonly foodCount: number;
  /** The links that the snake had or owed at the start. */
  readonly firstLength: number;
  readonly positions: Positions;
  /** For each cell, the last position that was seen to have a link there, or to have eaten there. */
  readonly coveredIn: Int32Array;
  readonly eatenIn: Int32Array;
  /** Lists of positions, by the least steps in which they could finish. None waits below `least`. */
  readonly waiting: Position[];
  waitingCount: number;
  least: number;
  spent: number;
  finish: Position;
}

/** Going through so many links or meals takes about as long as all else that is done with a position. */
const LINKS_PER_COST = 32;
/** Quarter turns to the right. The last to wait is the first to go on, so routes tend to be straight. */
const QUARTER_TURNS = [3, 1, 0];

const cellAt = (rows: Int32Array, position: Position): Cell => rows[position + POSE]! >> 2;

const mealBefore = (rows: Int32Array, meal: Position): Position =>
  rows[rows[meal + PARENT]! + MEAL]!;

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function wait(search: Search, position: Position, least: number): void {
  const { waiting, positions } = search;
  while (waiting.length <= least) waiting.push(NONE);
  positions.rows[position + NEXT] = waiting[least]!;
  waiting[least] = position;
  search.waitingCount++;
}

export function newSearch(start: Maze, track: Track, tours: Tours, within: number): Search {
  const { links, heading, owed } = start.snakes[0];
  const area = start.level.cells.length;
  const search: Search = {
    track,
    tours,
    within: Math.min(within, NEVER - 1),
    digits: new Uint8Array(area),
    bits: new Uint16Array(area),
    foodCount: start.foods.length,
    firstLength: links.length + owed,
    positions: noPositions(),
    coveredIn: new Int32Array(area).fill(NONE),
    eatenIn: new Int32Array(area).fill(NONE),
    waiting: [],
    waitingCount: 0,
    least: 0,
    spent: 0,
    finish: NONE,
  };
  for (const { cell, digit } of start.foods) search.digits[cell] = digit;
  tours.stops.forEach((cell, stop) => (search.bits[cell] = 1 << stop));
  const first = links.reduceRight(
    (parent, cell) => add(search.positions, parent, cell * 4 + heading, links.length, 0, false),
    NONE,
  );
  wait(search, first, 0);
  return search;
}

/** Whether two positions are the same. The meals of the first must be marked in `eatenIn`. */
function isSame(search: Search, position: Position, other: Position, meals: number): boolean {
  const { rows } = search.positions;
  const length = rows[position + LENGTH]!;
  if (rows[other + POSE] !== rows[position + POSE] || rows[other + LENGTH] !== length) return false;
  for (let [a, b, link] = [position, other, 0]; link < length && a !== b; link++) {
    if (cellAt(rows, a) !== cellAt(rows, b)) return false;
    a = rows[a + PARENT]!;
    b = rows[b + PARENT]!;
  }
  let shared = 0;
  for (let meal = rows[other + MEAL]!; meal !== NONE; meal = mealBefore(rows, meal), shared++)
    if (search.eatenIn[cellAt(rows, meal)] !== position) return false;
  return shared === meals;
}

function isClosed(search: Search, position: Position, meals: number): boolean {
  const { rows, closed } = search.positions;
  const hash = rows[position + HASH]!;
  for (let one = closed[hash & (closed.length - 1)]!; one !== NONE; one = rows[one + NEXT]!)
    if (rows[one + HASH] === hash && isSame(search, position, one, meals)) return true;
  return false;
}

function areGatesOpen({ track, coveredIn }: Search, position: Position): boolean {
  for (const plate of track.plates) if (coveredIn[plate] !== position) return false;
  return true;
}

/** Lets each position that is a step further wait, unless this one has been searched from before. */
function searchFrom(search: Search, position: Position): void {
  const { track, tours, digits, bits, positions, coveredIn, eatenIn } = search;
  const { rows } = positions;
  const pose = rows[position + POSE]!;
  const length = rows[position + LENGTH]!;
  const steps = rows[position + STEPS]! + 1;

  let hash = pose;
  let meals = 0;
  let fullLength = search.firstLength;
  let stops = (1 << tours.stops.length) - 1;
  for (let meal = rows[position + MEAL]!; meal !== NONE; meal = mealBefore(rows, meal), meals++) {
    const cell = cellAt(rows, meal);
    eatenIn[cell] = position;
    fullLength += digits[cell]!;
    stops &= ~bits[cell]!;
    // A sum is the same for any order of the meals.
    hash = (hash + mixed(NONE, cell)) | 0;
  }
  search.spent += (length + meals) / LINKS_PER_COST;
  let tail = NONE;
  for (let link = 0, one = position; link < length; link++, one = rows[one + PARENT]!) {
    tail = cellAt(rows, one);
    coveredIn[tail] = position;
    hash = mixed(hash, tail);
  }
  rows[position + HASH] = hash;
  if (isClosed(search, position, meals)) return;
  close(positions, position);

  const grows = length < fullLength;
  for (const turn of QUARTER_TURNS) {
    const way = (pose + turn) & 3;
    const cell = track.after[(pose & ~3) + way]!;
    if (cell === NONE || (coveredIn[cell] === position && (grows || cell !== tail))) continue;
    if (track.isGate[cell] && !areGatesOpen(search, position)) continue;
    const eats = digits[cell]! > 0 && eatenIn[cell] !== position;
    const foodLeft = search.foodCount - meals - Number(eats);
    if (cell === track.exit && foodLeft > 0) continue;
    const toGo = Math.max(foodLeft, shortestTour(tours, cell, stops & ~bits[cell]!));
    if (steps + toGo > search.within) continue;
    const next = add(positions, position, cell * 4 + way, length + Number(grows), steps, eats);
    search.spent++;
    if (toGo === 0) search.finish = next;
    else wait(search, next, steps + toGo);
  }
}

/** Goes on until so much is spent, or there is a finish, or nothing waits, or there is no more room. */
export function searchOn(search: Search, until: number): void {
  const { waiting, positions } = search;
  while (search.spent < until && search.finish === NONE) {
    if (search.waitingCount === 0 || isFull(positions)) return;
    while (waiting[search.least] === NONE) search.least++;
    const position = waiting[search.least]!;
    waiting[search.least] = positions.rows[position + NEXT]!;
    search.waitingCount--;
    searchFrom(search, position);
  }
}

export function routeOf({ positions: { rows }, finish }: Search): Direction[] {
  const route: Direction[] = [];
  for (let one = finish; rows[one + STEPS]! > 0; one = rows[one + PARENT]!)
    route.push(rows[one + POSE]! & 3);
  return route.reverse();
}
