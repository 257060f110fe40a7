import fc from 'fast-check';
import { expect, test } from 'vitest';
import { duel, goalOf } from '../../src/games/duel/rules';
import { areaOf, DOWN, UP } from '../../src/games/snakes/rules/grid';
import type { FieldState } from '../../src/games/snakes/rules/open-field';
import { begin, movesOf, play, range, seeds, lastState } from './helpers';
import { greedy, rockFaults, snakeThrough, spot, square } from './snake-helpers';

const line = (...cells: [number, number][]) => snakeThrough(square(12), ...cells);
const exchange = (state: FieldState) => ({
  ...state,
  arena: { ...state.arena, snakes: state.arena.snakes.toReversed() },
});

/** One step, checked to end the same way with the snakes exchanged. */
function step(state: FieldState, moves: (number | null)[] = [null, null]) {
  const next = duel.step(state, moves).state;
  const mirrored = duel.step(exchange(state), moves.toReversed()).state;
  const { outcome } = next;
  expect(mirrored.outcome).toEqual(
    outcome && { ...outcome, winner: outcome.winner === null ? null : 1 - outcome.winner },
  );
  expect([exchange(mirrored).arena.snakes, mirrored.arena.food]).toEqual([
    next.arena.snakes,
    next.arena.food,
  ]);
  return next;
}

function position(green, blue, rocks: number[] = []): FieldState {
  const state = begin(duel, { size: 'small' });
  return {
    ...state,
    arena: { ...state.arena, snakes: [green, blue], rocks, food: { cell: 77, digit: 3 } },
  };
}

/** A snake of 29 links, about to reach 30 by moving down from `row`, which it fills, with the two above. */
function nearlyThere(row: number) {
  const cells = range(29).map((index): [number, number] => {
    const up = Math.floor(index / 12);
    return [row - up, up % 2 ? 11 - (index % 12) : index % 12];
  });
  return { ...line(...cells), heading: DOWN, owed: 1 };
}

test('Blue starts as Green turned half a circle', () => {
  const bodies = begin(duel).arena.snakes.map(({ links }) =>
    links.map((cell) => spot(square(20), cell)),
  );
  expect(bodies).toEqual([
    [
      [14, 10],
      [14, 11],
    ],
    [
      [5, 9],
      [5, 8],
    ],
  ]);
});

test.each(['small', 'medium', 'large'])('on a %s board rocks come in pairs', (size) => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { arena } = begin(duel, { size, rocks: 'on' }, seed);
      expect(new Set(arena.rocks.map((rock) => areaOf(arena.grid) - 1 - rock))).toEqual(
        new Set(arena.rocks),
      );
      expect(arena.rocks.length / areaOf(arena.grid)).toBeCloseTo(0.03, 2);
      expect(rockFaults(arena)).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['enter one cell', 5],
  ['swap cells', 4],
])('when the heads %s, the snake that was longer wins, and equals draw', (_, column) => {
  const blue = { ...line([2, column], [2, column + 1]), owed: 5 };
  expect(step(position(line([2, 3], [2, 2], [2, 1]), blue)).outcome).toEqual({
    winner: 0,
    cause: 'head-on',
  });
  expect(step(position(line([2, 3], [2, 2]), blue)).outcome).toEqual({
    winner: null,
    cause: 'head-on',
  });
});

test('a head that enters a body loses, but may follow a tail that leaves', () => {
  const green = line([3, 5], [4, 5]);
  expect(step(position(green, line([2, 4], [2, 5], [2, 6]))).outcome).toEqual({
    winner: 1,
    cause: 'other',
  });
  expect(step(position(green, line([2, 4], [2, 5]))).outcome).toBeNull();
  expect(step(position(green, { ...line([2, 4], [2, 5]), owed: 1 })).outcome?.winner).toBe(1);
  expect(step(position(green, line([2, 4], [2, 5]), [27])).outcome?.winner).toBe(1);
});

test('both crashing in one step is a draw', () => {
  const state = position(line([3, 4], [3, 5], [3, 6]), line([2, 5], [2, 4], [2, 3]));
  expect(step(state, [UP, DOWN]).outcome).toEqual({ winner: null, cause: 'both' });
});

test('two heads aimed at one rock both stand, and only then does time stop', () => {
  const green = line([2, 3], [2, 2]);
  const both = step(position(green, line([2, 5], [2, 6]), [28]));
  expect([both.outcome, duel.delay(both)]).toEqual([null, null]);
  expect(duel.delay(step(position(green, line([8, 5], [8, 6]), [28])))).toBe(180);
});

test('the first to the length wins, both at once draw, and a crash outranks it', () => {
  expect([12, 20, 32].map(square).map(goalOf)).toEqual([30, 50, 80]);
  expect(step(position(nearlyThere(2), line([9, 5], [9, 6]))).outcome).toEqual({
    winner: 0,
    cause: 'length',
  });
  expect(step(position(nearlyThere(2), nearlyThere(9))).outcome).toEqual({
    winner: null,
    cause: 'length',
  });
  expect(step(position(nearlyThere(2), line([3, 5], [4, 5]))).outcome).toEqual({
    winner: 0,
    cause: 'other',
  });
  expect(step(position(nearlyThere(2), nearlyThere(9)), [UP, null]).outcome).toEqual({
    winner: 1,
    cause: 'self',
  });
});

test('whatever is played, exchanging the snakes exchanges the outcome, and the run repeats', () => {
  const causes = new Set();
  fc.assert(
    fc.property(seeds, movesOf(duel, 300), (seed, wild) => {
      const { run, state } = play(
        duel,
        { size: 'small', rocks: 'on' },
        seed,
        wild.length,
        (now, index) => {
          const moves = [0, 1].map((seat) =>
            index % 7 === seat ? wild[index]! : greedy(now.arena, seat),
          );
          step(now, moves);
          return moves;
        },
      );
      causes.add(state.outcome?.cause);
      expect(lastState(duel, run)).toEqual(state);
    }),
  );
  expect([...causes]).toEqual(expect.arrayContaining(['head-on', 'other', 'self']));
});
