// Judges a course of Feathers by `takeTurn` alone, with no part of the search that draws it.
import { seedOf, shiftDay } from '../../src/data/day';
import { FIRST_WEEK } from '../../src/core/week';
import { info } from '../../src/games/feathers/info';
import { takeTurn } from '../../src/games/feathers/rules/flight';
import { flapsLeft } from '../../src/games/feathers/rules/hand';

const IN_SIGHT = 9;
const LONGEST_TRAP = 4;

/** What docs/rules.md promises. `misses` gives, by foresight, the stars that a planner misses par by. */
const PROMISES = {
  hop: { turns: 12, has: ['every star'], enough: 5, misses: { 2: 1 } },
  hand: { turns: 20, has: ['another hand'], misses: { 3: 2 } },
  wind: { turns: 22, has: ['updraughts'], misses: { 3: 2 } },
  refill: { turns: 20, has: ['spares', 'need of spares'], misses: { 3: 2 } },
  sweep: { turns: 26, has: ['another hand', 'every star'], misses: { 3: 2, 5: 2 } },
  classic: { turns: 30, has: [], misses: { 3: 2 } },
  storm: { turns: 30, has: ['updraughts', 'spares'], misses: { 4: 2, 5: 1 } },
};

/** The daily of so many days after the first Monday. */
export function dailyAfter(days: number) {
  const day = shiftDay(FIRST_WEEK, days);
  return { day, seed: seedOf(day), kind: info.dailyOptions(day)[0].course ?? 'classic' };
}

/** By turn, every position that can be reached, each with the moves from it that do not crash. */
function positionsOf(start, turns: number) {
  const positionAt = (flight) => ({ flight: { ...flight, score: 0 }, moves: [], most: [0] });
  const layers = [[positionAt(start)]];
  for (let turn = 0; turn < turns; turn++) {
    const next = new Map();
    for (const { flight, moves } of layers[turn]) {
      for (const flap of flapsLeft(flight)) {
        const flown = takeTurn(flight, flap);
        if (flown.outcome) continue;
        const key = flown.spent * 10 + flown.row;
        if (!next.has(key)) next.set(key, positionAt(flown));
        moves.push({ taken: flown.score, trail: flown.trail, to: next.get(key) });
      }
    }
    layers.push([...next.values()]);
  }
  return layers;
}

const worthOf = ({ taken, to }, turns: number) => taken + mostFrom(to, turns - 1);

const mostFrom = (position, turns: number) =>
  (position.most[turns] ??= Math.max(...position.moves.map((move) => worthOf(move, turns))));

const bestMoves = (position, turns: number) =>
  position.moves.filter((move) => worthOf(move, turns) === mostFrom(position, turns));

/** The stars of a planner who takes the lowest of equal flaps. */
function planned(position, left: number, foresight: number): number {
  if (left === 0) return 0;
  const [move] = bestMoves(position, Math.min(left, foresight));
  return move ? move.taken + planned(move.to, left - 1, foresight) : -Infinity;
}

/** The stars of a planner who always takes the unluckiest of equal flaps. */
function unluckiest(first, turns: number, foresight: number): number {
  let totals = new Map([[first, 0]]);
  for (let left = turns; left > 0; left--) {
    const next = new Map();
    for (const [position, total] of totals) {
      if (position.moves.length === 0) return -Infinity;
      for (const { taken, to } of bestMoves(position, Math.min(left, foresight)))
        next.set(to, Math.min(next.get(to) ?? Infinity, total + taken));
    }
    totals = next;
  }
  return Math.min(...totals.values());
}

/** Whether some position outlasts the longest trap that is allowed, and yet cannot finish. */
const hasLongTrap = (layers, turns: number) =>
  layers.some((layer, turn) =>
    layer.some(
      (position) =>
        mostFrom(position, turns - turn) === -Infinity &&
        mostFrom(position, Math.min(LONGEST_TRAP, turns - turn)) >= 0,
    ),
  );

/** The columns whose star some finishing route takes. */
function starsInReach(layers, turns: number, stars) {
  const columns = new Set();
  layers.forEach((layer, turn) => {
    for (const { trail, to } of layer.flatMap(({ moves }) => moves)) {
      if (mostFrom(to, turns - turn - 1) === -Infinity) continue;
      for (const flown of [1, 2])
        if (stars[1 + turn * 2 + flown] === trail[flown]) columns.add(turn * 2 + flown);
    }
  });
  return columns.size;
}

export const plainPar = (start, turns: number) => mostFrom(positionsOf(start, turns)[0][0], turns);

/** The promises of its kind that a course breaks. */
export function faultsOf({ start, turns, par }, kind: string): string[] {
  const { has, misses, enough = IN_SIGHT, ...promised } = PROMISES[kind];
  const layers = positionsOf(start, turns);
  const first = layers[0][0];
  const stars = start.stars.filter((row) => row !== null).length;
  const kept = {
    turns: turns === promised.turns,
    par: par === mostFrom(first, turns) && par >= 5,
    fair: planned(first, turns, IN_SIGHT) === par,
    hard: Object.entries(misses).every(([sees, by]) => planned(first, turns, +sees) <= par - by),
    hand: has.includes('another hand') === (String(start.hand) !== '1,2,3,4'),
    updraughts: has.includes('updraughts') === start.winds.includes(true),
    'open updraughts': start.obstacles.every(({ column }) => !start.winds[column]),
    spares: has.includes('spares') === start.spares.some((row) => row !== null),
    'one thing a cell': start.spares.every((row, at) => row === null || row !== start.stars[at]),
    'need of spares':
      !has.includes('need of spares') || plainPar({ ...start, spares: [] }, turns) < par,
    'every star': !has.includes('every star') || par === stars,
    ...(kind !== 'classic' && {
      'no guess': unluckiest(first, turns, enough) === par,
      'no long trap': !hasLongTrap(layers, turns),
      'stars in reach': starsInReach(layers, turns, start.stars) === stars,
    }),
  };
  return Object.keys(kept).filter((promise) => !kept[promise]);
}
