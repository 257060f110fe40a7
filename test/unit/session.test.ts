import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withDefaults } from '../../src/core/options';
import { newRun } from '../../src/core/run';
import { DOWN, LEFT, RIGHT, UP } from '../../src/games/snakes/rules/grid';
import { snake } from '../../src/games/snake/rules';
import { feast } from '../../src/games/feast/rules';
import { Session } from '../../src/play/session';
import { spot } from './snake-helpers';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('cancelAnimationFrame', () => {});
});
afterEach(() => void vi.restoreAllMocks());

function playSnake(...turns: number[]) {
  const session = new Session(snake, newRun(snake, withDefaults(snake.options), 1), () => {});
  for (const turn of turns) session.input(0, turn);
  const headAfter = (ms: number) => {
    vi.advanceTimersByTime(ms);
    return spot(20, session.frame.view.snakes[0]!.links[0]!);
  };
  return { session, headAfter };
}

test('the snake waits for a direction, with no timer running', () => {
  expect(playSnake().headAfter(5000)).toEqual([10, 10]);
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  [LEFT, [10, 9]],
  [RIGHT, [10, 9]],
  [UP, [9, 10]],
  [DOWN, [11, 10]],
])('direction %i starts the run, one delay later', (turn, cell) => {
  const { headAfter } = playSnake(turn);
  expect([headAfter(179), headAfter(1)]).toEqual([[10, 10], cell]);
});

test('three turns wait, one for each step, and a fourth is dropped', () => {
  const { headAfter } = playSnake(UP, UP, DOWN, LEFT, DOWN, RIGHT);
  expect([180, 180, 180, 180].map(headAfter)).toEqual([
    [9, 10],
    [9, 9],
    [10, 9],
    [11, 9],
  ]);
});

test('a turn made just before a step is used by that step', () => {
  const { session, headAfter } = playSnake(LEFT);
  headAfter(359);
  session.input(0, UP);
  expect(headAfter(1)).toEqual([9, 9]);
});

test('pausing empties the queue, ignores steering and stops the clock', () => {
  const { session, headAfter } = playSnake(UP);
  session.pause();
  session.input(0, DOWN);
  expect(vi.getTimerCount()).toBe(0);
  session.resume();
  expect([headAfter(1500 + 179), headAfter(1)]).toEqual([
    [10, 10],
    [10, 9],
  ]);
});

test('a turn made during the countdown is queued', () => {
  const { session, headAfter } = playSnake(LEFT);
  session.pause();
  session.resume();
  session.input(0, DOWN);
  expect(headAfter(1500 + 180)).toEqual([11, 10]);
});

test('after a stall the snake takes one step, and the next is nearly a whole delay away', () => {
  const { headAfter } = playSnake(LEFT);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 3000);
  expect([180, 170, 10].map(headAfter)).toEqual([
    [10, 9],
    [10, 9],
    [10, 8],
  ]);
});

test('a bump empties the queue, and no timer runs while the snake stands', () => {
  // Seed 8 has a rock two rows above the head.
  const session = new Session(
    feast,
    newRun(feast, withDefaults(feast.options, { rocks: 'on' }), 8),
    () => {},
  );
  session.input(0, UP);
  vi.advanceTimersByTime(180);
  // Round to its right side, left into it, and down: that last turn is lost.
  for (const turn of [RIGHT, UP, LEFT]) session.input(0, turn);
  vi.advanceTimersByTime(180);
  session.input(0, DOWN);
  vi.advanceTimersByTime(180 * 5);
  expect(spot(20, session.frame.view.snakes[0]!.links[0]!)).toEqual([8, 11]);
  expect([session.frame.next, vi.getTimerCount()]).toEqual([[undefined], 0]);
});
