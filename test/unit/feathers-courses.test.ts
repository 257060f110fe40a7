import { describe, expect, test } from 'vitest';
import { checksum } from '../../src/core/checksum';
import { resultOf } from '../../src/core/game';
import { covers, fly } from '../../src/games/bird/rules';
import { WEEK } from '../../src/games/feathers/info';
import { courseFor } from '../../src/games/feathers/rules/course';
import { drawFlights } from '../../src/games/feathers/rules/drawing';
import { feathers } from '../../src/games/feathers/rules/game';
import { KINDS } from '../../src/games/feathers/rules/kinds';
import released from '../fixtures/feathers-1.json';
import recorded from '../fixtures/feathers-kinds-1.json';
import { dailyAfter, faultsOf, plainPar } from '../tools/course-judge';
import { firstScreen, flyCourse, onScreen } from '../tools/courses';
import { after, begin, range } from './helpers';

describe('a classic course', () => {
  const courses = range(60).map((seed) => courseFor(seed, KINDS.classic).start);

  test('is 30 turns', () => {
    const { flaps, flight } = flyCourse(1, onScreen);
    expect([flaps.length, flight.outcome]).toEqual([30, { winner: 0, cause: 'finish' }]);
  });

  test('has a star in about half of its columns from column 4 on, each on a free cell', () => {
    const all = courses.flatMap(({ stars }) => stars.slice(4));
    expect(all.filter((row) => row !== null).length / all.length).toBeCloseTo(0.5, 1);
    for (const { stars, obstacles } of courses) {
      expect(stars.slice(0, 4)).toEqual([null, null, null, null]);
      const holdsStar = (one) => stars[one.column] !== null && covers(one, stars[one.column]);
      expect(obstacles.filter(holdsStar)).toEqual([]);
    }
  });

  test("has the bird's obstacles and flight", () => {
    for (const start of courses) {
      for (const side of ['top', 'bottom']) {
        const own = start.obstacles.filter((one) => one.side === side);
        own.forEach(({ column, height }, at) => {
          expect([7, 8, 9, 10]).toContain(column - (own[at - 1]?.column ?? 0));
          expect([2, 3, 4]).toContain(height);
        });
      }
    }
    const state = begin(feathers);
    for (const flap of range(5))
      expect(after(feathers, state, flap).flight.trail).toEqual(fly(state.flight, flap).trail);
  });

  test.each(released)('of seed $seed is as it was recorded', ({ seed, par, route, whole }) => {
    const state = begin(feathers, {}, seed);
    // The record was made before a flight had these three.
    const start = { ...state.start, spares: undefined, winds: undefined, hand: undefined };
    expect([state.par, checksum(JSON.stringify(start))]).toEqual([par, whole]);
    expect(resultOf(feathers, after(feathers, state, ...[...route].map(Number)))).toEqual({
      score: par,
      par,
    });
  });
});

describe.each(WEEK)('a course of the kind %s', (course) => {
  const kind = KINDS[course];

  test('keeps its promises, and the autopilot reaches par, on a sample of ten years of dailies', () => {
    for (const nth of range(5)) {
      const daily = dailyAfter(nth * 7 * 130 + WEEK.indexOf(course));
      const last = flyCourse(daily.seed, onScreen, { course });
      expect([daily.kind, faultsOf(last, course)]).toEqual([course, []]);
      expect(resultOf(feathers, last)).toEqual({ score: last.par, par: last.par });
    }
  });

  test('is the spare one, which is sound, once the draws have run out', () => {
    const spare = courseFor(1, kind);
    expect(courseFor(2, kind)).not.toEqual(spare);
    expect(courseFor(2, kind, 0)).toEqual(spare);
    expect(faultsOf(spare, course)).toEqual([]);
  });
});

describe('a new kind', () => {
  const firstDraws = (course) =>
    range(40).map((seed) => drawFlights(seed, KINDS[course]).next().value);

  test.each(['hop', 'sweep'])('%s has a star in about a quarter of its columns', (course) => {
    const columns = firstDraws(course).flatMap(({ stars }) => stars.slice(4));
    expect(columns.filter((row) => row !== null).length / columns.length).toBeCloseTo(0.28, 1);
  });

  test.each(['hand', 'sweep'])('%s draws each of the other hands', (course) => {
    expect(new Set(firstDraws(course).map(({ hand }) => hand.join('')))).toEqual(
      new Set(['1134', '223', '144', '1224', '133', '2334', '11244']),
    );
  });

  test('has nothing in the columns of its first turn', () => {
    for (const { stars, spares, winds } of WEEK.flatMap(firstDraws))
      expect([stars, spares, winds].map((things) => new Set(things.slice(0, 4)))).toEqual([
        new Set([null]),
        new Set([null]),
        new Set([false]),
      ]);
  });

  test.each(recorded)(
    '$course of seed $seed is as it was recorded',
    ({ course, seed, par, route, whole, rows }) => {
      const state = begin(feathers, { course }, seed);
      expect([state.par, checksum(JSON.stringify(state.start)), firstScreen(state.start)]).toEqual([
        par,
        whole,
        rows,
      ]);
      expect(resultOf(feathers, after(feathers, state, ...[...route].map(Number)))).toEqual({
        score: par,
        par,
      });
    },
  );
});

test('the judge finds each fault among courses that were never approved', () => {
  const faults = ['refill', 'classic'].flatMap((drawnAs) =>
    range(6).flatMap((seed) => {
      const start = drawFlights(seed, KINDS[drawnAs]).next().value;
      return faultsOf({ start, turns: 20, par: plainPar(start, 20) }, 'refill');
    }),
  );
  expect(faults).toEqual(
    expect.arrayContaining([
      'fair',
      'hard',
      'no guess',
      'spares',
      'need of spares',
      'stars in reach',
    ]),
  );
});
