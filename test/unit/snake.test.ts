import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DOWN, isEdge, LEFT, RIGHT, UP } from '../../src/games/snakes/rules/grid';
import { snake, type SnakeState } from '../../src/games/snake/rules';
import { after, begin, movesOf, play, range, seeds, lastState } from './helpers';
import { greedy, isConnectedLine, snakeThrough, spot, square } from './snake-helpers';

const body = ({ arena }: SnakeState) =>
  arena.snakes[0]!.links.map((cell) => spot(arena.grid, cell));

function position(cells: [number, number][], [row, column] = [10, 10], options = {}): SnakeState {
  const state = begin(snake, { size: 'small', ...options });
  const food = { cell: row! * 12 + column!, digit: 0 };
  return {
    ...state,
    arena: { ...state.arena, snakes: [snakeThrough(square(12), ...cells)], food },
  };
}

/** All 100 cells of a small board, row by row and back again, from the top left. */
const SERPENTINE = range(100).map((index): [number, number] => {
  const row = Math.floor(index / 10);
  return [row + 1, row % 2 ? 10 - (index % 10) : 1 + (index % 10)];
});

describe('start', () => {
  test.each([
    ['small', 12],
    ['medium', 20],
    ['large', 32],
  ])('a %s board is %i cells wide, with the snake in the middle, heading left', (name, size) => {
    const state = begin(snake, { size: name });
    expect(state.arena.grid).toEqual(square(size));
    expect(body(state)).toEqual([
      [size / 2, size / 2],
      [size / 2, size / 2 + 1],
    ]);
    expect(body(after(snake, state, null))[0]).toEqual([size / 2, size / 2 - 1]);
  });

  test('the defaults are medium and normal', () => {
    expect([begin(snake).arena.grid, snake.delay(begin(snake))]).toEqual([square(20), 180]);
  });

  test('the feed falls on every empty cell with equal chance', () => {
    const counts = new Map<number, number>();
    for (const seed of range(19_600)) {
      const { cell } = begin(snake, { size: 'small' }, seed).arena.food!;
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    expect(counts.size).toBe(98);
    const chiSquared = [...counts.values()].reduce((sum, seen) => sum + (seen - 200) ** 2 / 200, 0);
    expect(chiSquared).toBeLessThan(146); // p = 0.001 at 97 degrees of freedom
  });
});

describe('steering', () => {
  const start = position([
    [5, 5],
    [5, 6],
    [5, 7],
  ]);

  test('the body follows the head', () => {
    expect(body(after(snake, start, UP, null))).toEqual([
      [3, 5],
      [4, 5],
      [5, 5],
    ]);
  });

  test('the rules ignore a turn into the second link, even if it was queued', () => {
    expect(after(snake, start, RIGHT)).toEqual(after(snake, start, null));
  });

  test.each([
    [[], RIGHT, false],
    [[], LEFT, false],
    [[], UP, true],
    [[UP], RIGHT, true],
    [[UP], DOWN, false],
    [[UP], UP, false],
    [[UP, RIGHT], DOWN, true],
    [[UP, RIGHT, DOWN], LEFT, false],
  ])('heading left with %j queued, turn %i is admitted: %s', (queued, turn, admitted) => {
    expect(snake.admits(start, 0, queued, turn)).toBe(admitted);
  });

  test('the head may enter the cell that the tail is leaving', () => {
    const state = after(
      snake,
      position([
        [5, 5],
        [5, 6],
        [6, 6],
        [6, 5],
      ]),
      DOWN,
    );
    expect([snake.outcome(state), body(state)[0]]).toEqual([null, [6, 5]]);
  });
});

describe('eating', () => {
  test('gives 10 points and a link at the tail in the same step', () => {
    const { state, events } = snake.step(
      position(
        [
          [5, 5],
          [5, 6],
        ],
        [5, 4],
      ),
      [null],
    );
    expect(body(state)).toEqual([
      [5, 4],
      [5, 5],
      [5, 6],
    ]);
    expect(snake.score(state)).toBe(10);
    expect(events).toEqual([{ kind: 'meal', seat: 0 }]);
  });

  test.each([
    ['relaxed', 260, 256, 120],
    ['normal', 180, 177, 70],
    ['fast', 110, 108, 50],
  ])('at pace %s shortens the delay from %i to %i, and down to %i', (pace, ...delays) => {
    const delay = (length: number) =>
      snake.delay(position(SERPENTINE.slice(0, length), [10, 1], { pace }));
    expect([delay(2), delay(3), delay(90)]).toEqual(delays);
  });

  test('a long snake finds the new feed on the one empty cell', () => {
    expect(after(snake, position(SERPENTINE.slice(2), [1, 2]), null).arena.food?.cell).toBe(13);
  });

  test('the last empty cell wins', () => {
    const state = after(snake, position(SERPENTINE.slice(1), [1, 1]), null);
    expect(snake.outcome(state)).toEqual({ winner: 0, cause: 'full' });
    expect([snake.score(state), state.arena.food]).toEqual([980, null]);
  });
});

describe('a crash keeps the last legal position and marks the cell', () => {
  test.each<[[number, number], [number, number], number[]]>([
    [
      [1, 5],
      [2, 5],
      [0, 5],
    ],
    [
      [10, 5],
      [9, 5],
      [11, 5],
    ],
    [
      [5, 1],
      [5, 2],
      [5, 0],
    ],
    [
      [5, 10],
      [5, 9],
      [5, 11],
    ],
  ])('at the wall next to %j', (head, tail, wall) => {
    const state = after(snake, position([head, tail]), null);
    expect(snake.outcome(state)).toEqual({ winner: null, cause: 'wall' });
    expect([body(state), spot(square(12), state.arena.hits[0]!)]).toEqual([[head, tail], wall]);
  });

  test('in the body', () => {
    const before = position([
      [5, 5],
      [5, 6],
      [6, 6],
      [6, 5],
      [6, 4],
    ]);
    const state = after(snake, before, DOWN);
    expect(snake.outcome(state)?.cause).toBe('self');
    expect([body(state), state.arena.hits]).toEqual([body(before), [6 * 12 + 5]]);
  });
});

describe('whatever is played', () => {
  const runs = fc
    .tuple(seeds, movesOf(snake, 400))
    .map(([seed, moves]) =>
      play(snake, { size: 'small' }, seed, moves.length, ({ arena }, step) => [
        step % 5 ? greedy(arena) : moves[step]!,
      ]),
    );

  test('the snake is a connected line inside the walls, and the feed is not on it', () => {
    fc.assert(
      fc.property(runs, ({ states }) =>
        states.every(({ arena: { snakes, food } }) => {
          const cells = [...snakes[0]!.links, food!.cell];
          return (
            isConnectedLine(square(12), snakes[0]!.links) &&
            new Set(cells).size === cells.length &&
            !cells.some((cell) => isEdge(square(12), cell))
          );
        }),
      ),
    );
  });

  test('the snake never reverses', () => {
    fc.assert(
      fc.property(runs, ({ states }) =>
        states.slice(1).every(({ arena }, index) => {
          const second = states[index]!.arena.snakes[0]!.links[1]!;
          return arena.snakes[0]!.links[0] !== second && !arena.hits.includes(second);
        }),
      ),
    );
  });

  test('the same seed and moves give the same run', () => {
    fc.assert(
      fc.property(runs, ({ run, state }) => {
        expect(lastState(snake, run)).toEqual(state);
      }),
    );
  });
});
