import { expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../src/core/direction';
import { movingEnds } from '../../src/games/snakes/ends';
import { directionTo } from '../../src/games/snakes/rules/grid';
import { snakeThrough, square } from './snake-helpers';

/** Snakes are given as row and column of each link, head first: `'55 56'`. */
const snakeOf = (text: string) =>
  snakeThrough(
    square(8),
    ...text.split(' ').map((cell) => [...cell].map(Number) as [number, number]),
  );

const FLOOR = { columns: 8, rows: 8, wayTo: (from, to) => directionTo(square(8), from, to) };

const endsOf = (before: string, after: string) =>
  movingEnds(FLOOR, snakeOf(before), snakeOf(after)).map(({ part, row, column, outwards }) => [
    part,
    row,
    column,
    outwards,
  ]);

test('round a bend, the head leaves the second link and the tail draws into the last', () => {
  expect(endsOf('55 56 57', '45 55 56')).toEqual([
    ['head', 5, 5, UP],
    ['tail', 5, 6, RIGHT],
  ]);
});

test('a growing snake keeps its tail still, and one that stands moves nothing', () => {
  expect(endsOf('55 56', '54 55 56')).toEqual([['head', 5, 5, LEFT]]);
  expect(endsOf('55 56', '55 56')).toEqual([]);
});

test('across an edge, an end leaves on one side as it enters on the other', () => {
  expect(endsOf('50 51', '57 50')).toEqual([
    ['head', 5, 0, LEFT],
    ['head', 5, 8, LEFT],
    ['tail', 5, 0, RIGHT],
  ]);
  expect(endsOf('73 03', '63 73')).toEqual([
    ['head', 7, 3, UP],
    ['tail', 7, 3, DOWN],
    ['tail', -1, 3, DOWN],
  ]);
});
