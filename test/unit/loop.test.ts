import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Cursor } from '../../src/core/cursor';
import { DOWN, LEFT, RIGHT, UP } from '../../src/core/direction';
import { withDefaults } from '../../src/core/options';
import { newRun } from '../../src/core/run';
import { bird } from '../../src/games/bird/rules';
import { duel } from '../../src/games/duel/rules';
import { feast } from '../../src/games/feast/rules';
import { snake } from '../../src/games/snake/rules';
import { Loop } from '../../src/play/loop';
import { computer, Human, recording } from '../../src/play/players';
import { cursorAtEnd, play, RULEBOOK } from './helpers';
import { spot, square } from './snake-helpers';

const loopOf = (game, options = {}, seed = 1, players = [new Human()]) =>
  new Loop(new Cursor(game, newRun(game, withDefaults(game.options, options), seed)), players);

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('cancelAnimationFrame', () => {});
});
afterEach(() => void vi.restoreAllMocks());

function playSnake(...turns: number[]) {
  const loop = loopOf(snake);
  for (const turn of turns) loop.input(0, turn);
  const headAfter = (ms: number) => {
    vi.advanceTimersByTime(ms);
    return spot(square(20), loop.frame.view.snakes[0]!.links[0]!);
  };
  return { loop, headAfter };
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
  const { loop, headAfter } = playSnake(LEFT);
  headAfter(359);
  loop.input(0, UP);
  expect(headAfter(1)).toEqual([9, 9]);
});

test('pausing empties the queue, ignores steering and stops the clock', () => {
  const { loop, headAfter } = playSnake(UP);
  loop.pause();
  loop.input(0, DOWN);
  expect(vi.getTimerCount()).toBe(0);
  loop.resume();
  expect([headAfter(1500 + 179), headAfter(1)]).toEqual([
    [10, 10],
    [10, 9],
  ]);
});

test('a turn made during the countdown is queued', () => {
  const { loop, headAfter } = playSnake(LEFT);
  loop.pause();
  loop.resume();
  loop.input(0, DOWN);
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
  const loop = loopOf(feast, { rocks: 'on' }, 8);
  loop.input(0, UP);
  vi.advanceTimersByTime(180);
  // Round to its right side, left into it, and down: that last turn is lost.
  for (const turn of [RIGHT, UP, LEFT]) loop.input(0, turn);
  vi.advanceTimersByTime(180);
  loop.input(0, DOWN);
  vi.advanceTimersByTime(180 * 5);
  expect(spot(square(20), loop.frame.view.snakes[0]!.links[0]!)).toEqual([8, 11]);
  expect([loop.frame.planned, vi.getTimerCount()]).toEqual([[undefined], 0]);
});

test('a game that waits steps at once, and reports the move before what came of it', () => {
  const loop = loopOf(bird);
  const heard = [];
  loop.changed.subscribe((events) => heard.push(...events.map(({ kind }) => kind)));
  for (const flap of [0, 0, 0, 0]) loop.input(0, flap);
  expect(heard).toEqual(['move', 'move', 'move', 'crash']);
  expect([loop.phase, loop.cursor.run.moves, vi.getTimerCount()]).toEqual(['over', 'AAA', 0]);
});

test('two people start once both are ready, and each steers their own seat', () => {
  const loop = loopOf(duel, {}, 1, [new Human(), new Human()]);
  loop.input(1, UP);
  expect([loop.phase, loop.frame.planned]).toEqual(['ready', [undefined, undefined]]);
  loop.input(0, UP);
  loop.input(1, DOWN);
  expect([loop.phase, loop.frame.planned]).toEqual(['countdown', [undefined, DOWN]]);
});

test('beside the computer, every input is for the one person', () => {
  const upwards = computer({ start: () => 0, decide: () => [UP, 0] }, 1);
  const loop = loopOf(duel, {}, 1, [new Human(), upwards]);
  loop.input(1, DOWN);
  vi.advanceTimersByTime(180);
  expect(loop.frame.view.snakes.map(({ heading }) => heading)).toEqual([DOWN, UP]);
});

test.each([
  ['over', 9],
  ['paused', 2],
])('a recording plays at any speed, takes no input, and stops as %s', (phase, steps) => {
  const { run, state } = play(bird, {}, 1, steps, () => [0]);
  const cursor = cursorAtEnd(bird, run);
  const loop = new Loop(cursor, [recording(cursor, 0)]);
  loop.seek(0);
  loop.speed = 2;
  loop.resume();
  loop.input(0, 4);
  vi.advanceTimersByTime(150);
  expect([cursor.step, loop.frame.moved]).toEqual([1, true]);
  vi.advanceTimersByTime(5000);
  expect([loop.phase, cursor.state, cursor.run, vi.getTimerCount()]).toEqual([
    phase,
    state,
    run,
    0,
  ]);
});

test('a person who goes back a step plays on from there', () => {
  const loop = loopOf(bird);
  for (const flap of [0, 0, 0]) loop.input(0, flap);
  loop.seek(2);
  loop.resume();
  loop.input(0, 4);
  expect([loop.phase, loop.cursor.run.moves]).toEqual(['playing', 'AAE']);
});

describe('mercy', () => {
  /** The snake stands beside the left wall, and its fatal step falls due now. */
  function atTheWall() {
    const run = playSnake(LEFT);
    expect(run.headAfter(180 * 10)).toEqual([10, 1]);
    return run;
  }

  test('a fatal step waits 80 ms longer, once', () => {
    const { loop, headAfter } = atTheWall();
    headAfter(79);
    expect(loop.phase).toBe('playing');
    headAfter(1);
    expect([loop.phase, loop.cursor.step]).toEqual(['over', 10]);
  });

  test('a saving turn is made at once, and the next step is a whole delay away', () => {
    const { loop, headAfter } = atTheWall();
    headAfter(79);
    loop.input(0, UP);
    expect([0, 179, 1].map(headAfter)).toEqual([
      [9, 1],
      [9, 1],
      [8, 1],
    ]);
  });

  test('the run is the same as if the turn had been in time', () => {
    const late = atTheWall().loop;
    late.input(0, UP);
    late.pause();
    const { loop, headAfter } = playSnake(LEFT);
    headAfter(180 * 9);
    loop.input(0, UP);
    headAfter(180);
    expect(late.cursor.run).toEqual(loop.cursor.run);
  });

  test('a turn that does not save neither hastens the end nor uses up the chance', () => {
    const { loop, headAfter } = playSnake(UP);
    headAfter(180 * 9);
    loop.input(0, LEFT);
    expect(headAfter(180 * 10)).toEqual([1, 1]);
    loop.input(0, UP);
    expect(loop.phase).toBe('playing');
    loop.input(0, DOWN);
    expect(headAfter(0)).toEqual([2, 1]);
  });

  test('the computer gets none', () => {
    const leftwards = computer({ start: () => 0, decide: () => [LEFT, 0] }, 0);
    const watched = loopOf(snake, {}, 1, [leftwards]);
    watched.start();
    vi.advanceTimersByTime(180 * 10);
    expect(watched.phase).toBe('over');
  });

  test('it is for snakes that play alone', () => {
    expect(RULEBOOK.filter((game) => game.mercyMs).map(({ id, variant }) => variant ?? id)).toEqual(
      ['snake', 'Rooms', 'maze', 'feast'],
    );
  });
});
