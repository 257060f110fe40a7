import { describe, expect, test } from 'vitest';
import type { Bot } from '../../src/core/bot';
import { rulesFor } from '../../src/core/game';
import { withDefaults } from '../../src/core/options';
import { prospects } from '../../src/games/bird/bots/foresight';
import { engine } from '../../src/games/bird/engine';
import { bird, type Sky } from '../../src/games/bird/rules';
import { gauntlet } from '../../src/games/gauntlet/rules';
import { courseOf, flyGauntlet, type Wall } from '../tools/gauntlet-course';
import { after, begin, range } from './helpers';
import { fixture } from './releases';

const flights = range(6).map((seed) => flyGauntlet(seed, 200));
const courses = flights.map(courseOf);

/** The rows by which each flap falls in the two columns of a turn. */
const FALLS = [
  [1, 1],
  [-1, 0],
  [-1, -1],
  [-2, -1],
  [-2, -2],
] as const;

/** Whether a bird can end a turn alive in the column `to` or beyond. It shares no code with the game. */
function getsTo(to: number, from: number, row: number, walls: readonly Wall[]): boolean {
  const isFree = (column: number, at: number) =>
    at < 10 &&
    walls.every((wall) => wall.column !== column || (at >= wall.top && at < wall.top + wall.gap));
  let rows = new Set([row]);
  for (let column = from; column < to; column += 2) {
    const ends = [...rows].flatMap((before) =>
      FALLS.flatMap(([first, second]) => {
        const halfway = Math.max(0, before + first);
        const end = Math.max(0, halfway + second);
        return isFree(column + 1, halfway) && isFree(column + 2, end) ? [end] : [];
      }),
    );
    rows = new Set(ends);
  }
  return rows.size > 0;
}

/** The rows from which, on the turn when the wall comes into view, the bird can reach it and cannot pass. */
function trappedRows(wall: Wall, earlier: readonly Wall[]): number[] {
  const from = 1 + 2 * Math.max(0, Math.ceil((wall.column - 19) / 2));
  return range(10).filter(
    (row) =>
      getsTo(wall.column, from, row, earlier) &&
      !getsTo(wall.column, from, row, [...earlier, wall]),
  );
}

function before(obstacles: Sky['obstacles']) {
  const state = begin(gauntlet, { gauntlet: 'on' });
  return { ...state, sky: { ...state.sky, obstacles } };
}

test('the classic game is the default, and `gauntlet=on` is Gauntlet', () => {
  const rulesOf = (options) =>
    rulesFor(engine.rules, {
      game: 'bird',
      version: 1,
      options: withDefaults(bird.options, options),
    });
  expect(rulesOf({})).toBe(bird);
  expect(rulesOf({ gauntlet: 'on' })).toBe(gauntlet);
});

test('the flight is the same as in the classic game, and waits for its player', () => {
  const start = begin(gauntlet, { gauntlet: 'on' });
  for (const flap of range(5))
    expect(after(gauntlet, start, flap).sky.trail).toEqual(
      after(bird, begin(bird), flap).sky.trail,
    );
  expect(gauntlet.delay(start)).toBeNull();
  expect(after(gauntlet, start, null)).toBe(start);
});

test('nothing is shown beyond the 20 columns of the board', () => {
  const columns = flights[0]!
    .flatMap((state) => gauntlet.view(state).obstacles)
    .map(({ column }) => column);
  expect(Math.max(...columns)).toBe(19);
});

describe('an obstacle', () => {
  const parts = [
    { side: 'top', column: 2, height: 3 },
    { side: 'bottom', column: 2, height: 6 },
  ] as const;

  test('gives one point, although it has two parts', () => {
    const { state, events } = gauntlet.step(before(parts), [1]);
    expect([gauntlet.score(state), gauntlet.outcome(state)]).toEqual([1, null]);
    expect(events).toEqual([{ kind: 'point', seat: 0 }]);
  });

  test.each([
    [0, 'bottom'],
    [3, 'top'],
  ])('ends the run with no point if flap %i misses its gap', (flap, cause) => {
    const state = after(gauntlet, before(parts), flap);
    expect([gauntlet.score(state), gauntlet.outcome(state)]).toEqual([0, { winner: null, cause }]);
  });

  test('has its gap at any height', () => {
    const single = courses.flat().filter(({ gap }) => gap === 1);
    expect(new Set(single.map(({ top }) => top))).toEqual(new Set(range(10)));
  });

  test.each([
    [1, 5, 4, [7, 8, 9]],
    [6, 15, 3, [6, 7, 8]],
    [16, 30, 2, [6, 7, 8]],
    [31, 50, 2, [5, 6, 7]],
    [51, 200, 1, [5, 6, 7]],
  ])(
    'from number %i to %i has a gap of %i, and stands %j columns on',
    (first, last, gap, apart) => {
      const stage = courses.flatMap((walls) =>
        walls
          .map((wall, at) => ({ ...wall, apart: wall.column - (walls[at - 1]?.column ?? 1) }))
          .slice(first - 1, last),
      );
      expect(new Set(stage.map((wall) => wall.gap))).toEqual(new Set([gap]));
      expect(new Set(stage.map((wall) => wall.apart))).toEqual(new Set(apart));
    },
  );
});

describe('fairness', () => {
  test('the search of these tests finds a wall that is unfair', () => {
    const high = { column: 20, top: 0, gap: 1 };
    expect(trappedRows({ column: 25, top: 9, gap: 1 }, [high])).not.toEqual([]);
    expect(trappedRows({ column: 25, top: 4, gap: 1 }, [high])).toEqual([]);
  });

  test.each(range(courses.length))(
    'seed %i: whoever can reach one of 200 obstacles can pass it',
    (seed) => {
      const walls = courses[seed]!;
      expect(walls.length).toBeGreaterThanOrEqual(200);
      const unfair = walls.filter(
        (wall, at) => trappedRows(wall, walls.slice(Math.max(0, at - 4), at)).length > 0,
      );
      expect(unfair).toEqual([]);
    },
  );

  test('the autopilot, which sees only the board, passes them all', () => {
    for (const states of flights)
      expect(states.at(-1)!.sky).toMatchObject({ score: 200, outcome: null });
  });

  test('the course depends on the seed alone', () => {
    const highest: Bot<Sky, null> = {
      start: () => null,
      decide: (sky) => [prospects(sky).findLast(({ fatal }) => !fatal)!.flap, null],
    };
    const other = flyGauntlet(0, 60, highest);
    const rowsOf = (states) => states.slice(0, 50).map(({ sky }) => sky.row);
    expect(rowsOf(other)).not.toEqual(rowsOf(flights[0]));
    expect(courseOf(other).slice(0, 60)).toEqual(courses[0]!.slice(0, 60));
    expect(courses[1]).not.toEqual(courses[0]);
  });
});

test('pressing 0 and 2 in turn, blind, wins no medal', () => {
  const blind: Bot<Sky, number> = {
    start: () => 0,
    decide: (_sky, _seat, flap) => [flap, 2 - flap],
  };
  const scores = range(40).map((seed) => flyGauntlet(seed, 10, blind).at(-1)!.sky.score);
  expect(Math.max(...scores)).toBeLessThan(10);
});

test('Gauntlet has medals of its own', () => {
  expect(gauntlet.medals({ gauntlet: 'on' })).toEqual([10, 25, 45, 70]);
  expect(gauntlet.medals({ gauntlet: 'off' })).toEqual([10, 25, 50, 100]);
});

test.each(fixture('gauntlet-1'))('seed $seed gives the course that it gave', ({ seed, walls }) => {
  const course = courseOf(flyGauntlet(seed, 80)).slice(0, 80);
  expect(course.map(({ column, top, gap }) => `${column}:${top}+${gap}`).join(' ')).toBe(walls);
});
