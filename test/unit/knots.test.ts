// Each knot's idea is proved by visiting every position that the rules allow. This gives the answers away.
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/core/direction';
import { adjacent } from '../../src/games/snakes/rules/board';
import { rowsOf } from '../../src/games/snakes/rules/glyphs';
import { LEVELS, type Maze } from '../../src/games/maze/rules/game';
import { readLevel } from '../../src/games/maze/rules/level';
import {
  canFinish,
  entersGate,
  explore,
  fewestSteps,
  finishesOf,
  headOf,
  linksOf,
  needs,
  type Position,
  rowOf,
  shortPar,
  type Step,
  tailOf,
} from '../tools/knots';
import { nearestFirst, startOf } from '../tools/solver';

const KNOTS = LEVELS.slice(30, 42).map((level) => ({ ...level, name: readLevel(level.text).name }));
const knot = (name) => KNOTS.find((one) => one.name === name)!.text;

const hasFood = (maze: Maze, digit) => maze.foods.some((food) => food.digit === digit);

/** Walks back from every finish, for the positions that lead to one and the orders of their meals. */
function waysToFinish(positions: Position[]) {
  const meals = new Map(finishesOf(positions).map((finish) => [finish, new Set([''])]));
  const waiting = [...meals.keys()].map((finish): [Position, string] => [finish, '']);
  for (const [{ maze, from }, later] of waiting) {
    for (const earlier of from) {
      const order = earlier.maze.meals < maze.meals ? `${headOf(maze)} ${later}` : later;
      const known = meals.get(earlier) ?? new Set();
      if (!known.has(order)) waiting.push([earlier, order]);
      meals.set(earlier, known.add(order));
    }
  }
  return { hopeful: meals.size, orders: meals.get(positions[0])!.size };
}

const followsTail: Step = (before, after) => headOf(after) === tailOf(before);

/** The head goes through a portal while the body still runs through it. */
const crossesItself: Step = (_, after) => {
  const [{ level }, links] = [after, linksOf(after)];
  const isApart = (link, at) =>
    DIRECTIONS.every((way) => adjacent(level, link, way) !== links[at + 1]);
  const jumps = links.slice(0, -1).map(isApart);
  return jumps[0] && jumps.includes(true, 1);
};

test('there are twelve knots, each small and with a short name', () => {
  expect(KNOTS).toHaveLength(12);
  for (const { text, name } of KNOTS) {
    const level = readLevel(text);
    expect([name.length <= 16, level.columns <= 11, rowsOf(level) <= 13]).not.toContain(false);
  }
});

describe.each(KNOTS.slice(1))('$name', ({ name, text, route }) => {
  test('takes longer than for a short snake, and the nearest food first gets stuck', () => {
    expect(route.length).toBeGreaterThan(shortPar(text));
    expect(nearestFirst(startOf(text))).toBe(Infinity);
  });

  test('has few positions, and few ways to finish', () => {
    const positions = explore(startOf(text));
    const { hopeful, orders } = waysToFinish(positions);
    expect(fewestSteps(positions)).toBe(route.length);
    expect(positions.length).toBeLessThan(25_000);
    expect(hopeful / positions.length).toBeLessThan(1 / 5);
    // The two 2s of Ouroboros mirror each other.
    expect(orders).toBe(name === 'Ouroboros' ? 2 : 1);
  });
});

test('Doorstop needs its gate, which one link fewer cannot hold open', () => {
  const text = knot('Doorstop');
  expect(needs(text, entersGate)).toBe(true);
  expect(canFinish(text.replace('3', '2'))).toBe(false);
});

test('in Ouroboros the head has to take the cell that the tail leaves, and one more link does not fit', () => {
  const text = knot('Ouroboros');
  expect(needs(text, followsTail)).toBe(true);
  expect(canFinish(text.replace('7', '8'))).toBe(false);
  expect(canFinish(text.replace('7', '6'), followsTail)).toBe(true);
});

test('in Sardine tin the snake has to fill every cell of the tin but one', () => {
  const text = knot('Sardine tin');
  const { level } = startOf(text);
  const tin = [...level.cells.keys()]
    .slice(0, 6 * level.columns)
    .filter((cell) => level.cells[cell] !== '#');
  const fills: Step = (_, after) =>
    tin.filter((cell) => !linksOf(after).includes(cell)).length === 1;
  expect(needs(text, fills)).toBe(true);
  expect(canFinish(text.replace('4', '5'))).toBe(false);
});

test('Lifeline needs a second dive, which one more link would spare', () => {
  const text = knot('Lifeline');
  const divesAgain: Step = (before, after) =>
    entersGate(before, after) && rowOf(before, headOf(before)) === 5 && before.meals > 1;
  expect(needs(text, divesAgain)).toBe(true);
  expect(canFinish(text.replace('4', '5'), divesAgain)).toBe(true);
  expect(canFinish(text.replace('4', '3'))).toBe(false);
});

test('Holding pattern needs a lap of the empty ring, which a short snake can leave out', () => {
  const text = knot('Holding pattern');
  const laps: Step = (_, after) => rowOf(after, headOf(after)) === 1;
  expect(needs(text, laps)).toBe(true);
  expect(shortPar(text, laps)).toBe(shortPar(text));
});

test('in Pecking order a wide room comes before the tightest, which then just fits', () => {
  const text = knot('Pecking order');
  const inTightest = (maze) => headOf(maze) === maze.level.columns + 1;
  const comesSecond: Step = (before, after) => inTightest(after) && before.meals === 1;
  expect(needs(text, comesSecond)).toBe(true);
  expect(canFinish(text.replace('##1', '##2'))).toBe(false);
});

test('Exact change needs its gate, which opens to ten links and to no other number', () => {
  const text = knot('Exact change');
  const paysTen: Step = (before, after) =>
    entersGate(before, after) && linksOf(after).length + after.snakes[0].owed === 10;
  const paysOther: Step = (before, after) => entersGate(before, after) && !paysTen(before, after);
  expect(needs(text, paysTen)).toBe(true);
  expect(explore(startOf(text), paysOther)).toHaveLength(explore(startOf(text)).length);
});

test('in Flyover the snake has to cross itself in the portal', () => {
  expect(needs(knot('Flyover'), crossesItself)).toBe(true);
});

test('in Ship in a bottle the 9 has to be eaten with exactly five links, the long way round', () => {
  const text = knot('Ship in a bottle');
  const eatsShip: Step = (before, after) =>
    hasFood(before, 9) &&
    !hasFood(after, 9) &&
    linksOf(after).length === 5 &&
    headOf(before) === headOf(after) + 1;
  expect(needs(text, eatsShip)).toBe(true);
  expect(canFinish(text.replace('.3.', '.4.'))).toBe(false);
});

test('Full stretch needs the tip of the tail on a plate, and one more link is in the way', () => {
  const text = knot('Full stretch');
  const justReaches: Step = (before, after) =>
    entersGate(before, after) && before.level.plates.includes(tailOf(before));
  expect(needs(text, justReaches)).toBe(true);
  expect(canFinish(text.replace('5', '6'))).toBe(false);
});

test('in Burnt bridges the tail never moves again after the first bite', () => {
  const text = knot('Burnt bridges');
  const tailMoves: Step = (before, after) => before.meals > 0 && tailOf(before) !== tailOf(after);
  const hopeful = (isBanned?) => waysToFinish(explore(startOf(text), isBanned)).hopeful;
  expect(hopeful(tailMoves)).toBe(hopeful());
});

test('Gordian knot needs the gate, a crossing in the portal and a step into the place of the tail', () => {
  const text = knot('Gordian knot');
  for (const step of [entersGate, crossesItself, followsTail]) expect(needs(text, step)).toBe(true);
});
