import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { feast } from '../../src/games/feast/rules';
import {
  areaOf,
  cellsOutside,
  DIRECTIONS,
  DOWN,
  LEFT,
  maskOf,
  neighbour,
  RIGHT,
  UP,
} from '../../src/games/snakes/rules/grid';
import type { FieldState } from '../../src/games/snakes/rules/open-field';
import { placeFood, squaredDistanceToClosestLink } from '../../src/games/snakes/rules/placement';
import { after, begin, movesOf, play, range, seeds, lastState } from './helpers';
import {
  greedy,
  isConnectedLine,
  rockFaults,
  snakeThrough,
  spot,
  square,
  squaredDistance,
} from './snake-helpers';

const at = (row: number, column: number) => row * 12 + column;
const own = (state: FieldState) => state.arena.snakes[0]!;

function position(
  cells: [number, number][],
  { owed = 0, ...arena } = {},
  options = {},
): FieldState {
  const state = begin(feast, { size: 'small', ...options });
  const snakes = [{ ...snakeThrough(square(12), ...cells), owed }];
  return {
    ...state,
    arena: { ...state.arena, snakes, food: { cell: at(9, 9), digit: 3 }, ...arena },
  };
}

const SHORT: [number, number][] = [
  [5, 5],
  [5, 6],
];
const SQUARE: [number, number][] = [
  [5, 5],
  [5, 6],
  [6, 6],
  [6, 5],
];

test('the edges wrap', () => {
  expect(
    own(
      after(
        feast,
        position([
          [0, 0],
          [0, 1],
        ]),
        null,
        UP,
        RIGHT,
        DOWN,
      ),
    ).links,
  ).toEqual([0, at(11, 0)]);
});

test('food is worth 3 to 8 with equal chance', () => {
  const digits = range(1800).map((seed) => begin(feast, { size: 'small' }, seed).arena.food!.digit);
  expect(new Set(digits)).toEqual(new Set([3, 4, 5, 6, 7, 8]));
  for (const digit of new Set(digits))
    expect(Math.abs(digits.filter((one) => one === digit).length - 300)).toBeLessThan(55);
});

test('with 3 owed, a 5 leaves 7; the tail stays put, and only links count', () => {
  const state = after(
    feast,
    position(SHORT, { owed: 3, food: { cell: at(5, 4), digit: 5 } }),
    null,
  );
  expect(own(state)).toMatchObject({ links: [at(5, 4), at(5, 5), at(5, 6)], owed: 7 });
  expect(feast.score(state)).toBe(3);
});

test('a meal shortens the delay only with speedup', () => {
  const delay = (options) =>
    feast.delay(
      after(feast, position(SHORT, { food: { cell: at(5, 4), digit: 5 } }, options), null),
    );
  expect([delay({}), delay({ speedup: 'on' })]).toEqual([180, 177]);
});

test('the head may follow the tail, unless growth holds it in place', () => {
  expect(feast.outcome(after(feast, position(SQUARE), DOWN))).toBeNull();
  const crashed = after(feast, position(SQUARE, { owed: 1 }), DOWN);
  expect([feast.outcome(crashed)?.cause, crashed.arena.hits, feast.score(crashed)]).toEqual([
    'self',
    [at(6, 5)],
    4,
  ]);
});

test('covering every cell that is not rock wins', () => {
  const cells = range(144).map((index): [number, number] => {
    const row = Math.floor(index / 12);
    return [row, row % 2 ? 11 - (index % 12) : index % 12];
  });
  const state = after(
    feast,
    position(cells.slice(2), { owed: 1, rocks: [0], food: { cell: 1, digit: 3 } }),
    null,
  );
  expect([feast.outcome(state), state.arena.food]).toEqual([{ winner: 0, cause: 'full' }, null]);
});

describe('food placement', () => {
  test.each([
    [0, 0, 0],
    [0, 11, 1],
    [11, 11, 2],
    [10, 0, 4],
    [10, 11, 5],
    [6, 6, 61],
  ])('row %i, column %i is %i from a snake in the corner, squared', (row, column, squared) => {
    expect(
      squaredDistanceToClosestLink(square(12), at(row, column), maskOf(square(12), [0, 1])),
    ).toBe(squared);
  });

  test('food keeps its distance whenever a cell allows it, and else takes the farthest', () => {
    const crowds = fc.uniqueArray(fc.nat(143), { minLength: 2, maxLength: 140, size: 'max' });
    fc.assert(
      fc.property(seeds, crowds, (seed, links) => {
        const { arena } = position(SHORT);
        const [food] = placeFood({ ...arena, snakes: [{ ...arena.snakes[0]!, links }] }, seed);
        const distance = (cell: number) =>
          Math.min(...links.map((link) => squaredDistance(square(12), cell, link)));
        const farthest = Math.max(...cellsOutside(square(12), links).map(distance));
        expect(distance(food!.cell)).toBeGreaterThanOrEqual(Math.min(5, farthest));
      }),
      { numRuns: 300 },
    );
  });
});

describe('rocks', () => {
  const rocks = [at(5, 4)];

  test('a rock stops the whole snake without harm, and no steps run', () => {
    const before = position(SHORT, { owed: 2, rocks });
    const { state, events } = feast.step(before, [null]);
    expect(own(state)).toEqual({ ...own(before), standing: true });
    expect([feast.delay(state), feast.outcome(state), events]).toEqual([
      null,
      null,
      [{ kind: 'bump', seat: 0 }],
    ]);
    expect(own(after(feast, state, UP))).toMatchObject({
      links: [at(4, 5), at(5, 5), at(5, 6)],
      owed: 1,
    });
  });

  test('a standing snake may go anywhere but into its second link, whichever way it faces', () => {
    const state = after(feast, position(SHORT, { rocks: [at(4, 5)] }), UP);
    expect(DIRECTIONS.filter((turn) => feast.admits(state, 0, [], turn))).toEqual([UP, DOWN, LEFT]);
    expect(own(after(feast, state, DOWN)).links[0]).toBe(at(6, 5));
    expect(own(after(feast, state, RIGHT))).toEqual(own(state));
  });

  test('the tail of a standing snake counts as body', () => {
    expect(feast.outcome(after(feast, position(SQUARE, { rocks }), null, DOWN))?.cause).toBe(
      'self',
    );
  });

  test('with only rock and itself on every side it is boxed in', () => {
    const state = position(
      [
        [5, 5],
        [6, 5],
        [6, 6],
        [5, 6],
        [4, 6],
        [4, 5],
      ],
      { rocks },
    );
    expect(feast.outcome(after(feast, state, LEFT))).toEqual({ winner: null, cause: 'boxed' });
  });

  test.each([
    ['small', 4],
    ['medium', 12],
    ['large', 31],
  ])('a %s board has %i, apart, off the starting row, and shutting no cell in', (size, count) => {
    expect(begin(feast, { size }).arena.rocks).toEqual([]);
    fc.assert(
      fc.property(seeds, (seed) => {
        const { arena } = begin(feast, { size, rocks: 'on' }, seed);
        expect([arena.rocks.length, rockFaults(arena)]).toEqual([count, []]);
        const reached = new Set([arena.snakes[0]!.links[0]!]);
        for (const cell of reached) {
          for (const way of DIRECTIONS) {
            const next = neighbour(arena.grid, cell, way);
            if (!arena.rocks.includes(next)) reached.add(next);
          }
        }
        expect(reached.size).toBe(areaOf(arena.grid) - count);
      }),
      { numRuns: 30 },
    );
  });
});

test('whatever is played, growth adds up, the snake never reverses, and the run repeats', () => {
  fc.assert(
    fc.property(seeds, movesOf(feast, 400), (seed, moves) => {
      const { run, state, states } = play(
        feast,
        { size: 'small', rocks: 'on' },
        seed,
        moves.length,
        ({ arena }, step) => [step % 6 < 3 ? greedy(arena) : moves[step]!],
      );
      let eaten = 0;
      states.slice(1).forEach((now, index) => {
        const before = states[index]!;
        const { links, owed } = own(now);
        if (links[0] === before.arena.food!.cell) eaten += before.arena.food!.digit;
        expect(links.length + owed).toBe(2 + eaten);
        expect(isConnectedLine(square(12), links)).toBe(true);
        expect([links[0], ...now.arena.hits], `at ${spot(square(12), links[0]!)}`).not.toContain(
          own(before).links[1],
        );
      });
      expect(lastState(feast, run)).toEqual(state);
    }),
  );
});
