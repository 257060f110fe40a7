import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checksum } from '../../src/core/checksum';
import { rank, resultOf } from '../../src/core/game';
import { medalFor } from '../../src/core/medals';
import { seedOf, shiftDay } from '../../src/data/day';
import { covers, fly } from '../../src/games/bird/rules';
import { marksOf } from '../../src/games/feathers/marks';
import { courseFor, drawFlight } from '../../src/games/feathers/rules/course';
import { flapsLeft } from '../../src/games/feathers/rules/flight';
import { feathers } from '../../src/games/feathers/rules/game';
import { legsOf, mostStars } from '../../src/games/feathers/rules/search';
import recorded from '../fixtures/feathers-1.json';
import { bruteForce, flyCourse, isFairAndHard, lookingAhead, onScreen } from '../tools/courses';
import { after, begin, range, seeds } from './helpers';

/** An empty sky with stars at `{ column: row }`. The bird is in column 1 of row 4. */
function skyWith(stars, obstacles = []) {
  const state = begin(feathers);
  const flight = { ...state.flight, obstacles, stars: range(61).map((at) => stars[at] ?? null) };
  return { ...state, start: flight, flight };
}
const flapsAfter = (...flaps) => flapsLeft(after(feathers, skyWith({}), ...flaps).flight.spent);

describe('a course', () => {
  const courses = range(60).map((seed) => courseFor(seed).start);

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

  test('shows no more than 20 columns', () => {
    const { stars, obstacles, whole } = feathers.view(begin(feathers));
    expect([stars.length, obstacles.every(({ column }) => column < 20), whole]).toEqual([
      20,
      true,
      undefined,
    ]);
  });

  test('is fair and hard, on a sample of ten years of days', () => {
    const days = range(40).map((nth) => seedOf(shiftDay('2026-12-25', nth * 91)));
    expect(days.filter((seed) => !isFairAndHard(seed))).toEqual([]);
  });

  test('is a spare one, once the draws have run out', () => {
    const spare = courseFor(1);
    const oneDraw = range(12).map((seed) => courseFor(seed + 2, 1));
    const own = oneDraw.filter(({ start }) => String(start.stars) !== String(spare.start.stars));
    expect([own.length > 0, own.length < 12, isFairAndHard(1)]).toEqual([true, true, true]);
  });

  test.each(recorded)('of seed $seed is as it was recorded', ({ seed, par, route, whole }) => {
    const state = begin(feathers, {}, seed);
    expect([state.par, checksum(JSON.stringify(state.start))]).toEqual([par, whole]);
    expect(resultOf(feathers, after(feathers, state, ...[...route].map(Number)))).toEqual({
      score: par,
      par,
    });
  });
});

describe('a star', () => {
  test.each([
    [{ 2: 2 }, 1],
    [{ 3: 1 }, 1],
    [{ 2: 2, 3: 1 }, 2],
    [{ 2: 3, 3: 2 }, 0],
  ])('is taken in either column of a turn: %j gives %i', (stars, taken) => {
    const { flight } = after(feathers, skyWith(stars), 3);
    expect(flight.score).toBe(taken);
    expect(flight.stars.filter((row) => row !== null)).toHaveLength(
      Object.keys(stars).length - taken,
    );
  });

  test('is the only thing that scores', () => {
    const passed = after(feathers, skyWith({}, [{ side: 'top', column: 2, height: 2 }]), 0);
    expect([feathers.score(passed), feathers.outcome(passed)]).toEqual([0, null]);
  });
});

describe('a flap', () => {
  test('from 1 to 4 is spent when used, and 0 is always free', () => {
    expect(flapsAfter(2, 0, 0, 4)).toEqual([0, 1, 3]);
  });

  test('that is spent is no move at all', () => {
    const state = after(feathers, skyWith({}), 2);
    expect(feathers.admits(state, 0, [], 2)).toBe(false);
    expect(feathers.step(state, [2])).toEqual({ state, events: [] });
  });

  test('that is the last of the four brings all back', () => {
    expect([flapsAfter(4, 1, 3), flapsAfter(4, 1, 3, 2)]).toEqual([
      [0, 2],
      [0, 1, 2, 3, 4],
    ]);
  });
});

describe('a result', () => {
  test('after a crash has its score, and no medal', () => {
    const result = resultOf(feathers, after(feathers, skyWith({ 2: 5, 3: 6 }), 0, 0, 0));
    expect([result, medalFor(feathers, {}, result)]).toEqual([{ score: 2 }, 0]);
  });

  test('ranks by its share of par, and any finish above any crash', () => {
    const ranked = [
      { score: 14, par: 14 },
      { score: 11, par: 11 },
      { score: 15, par: 18 },
      { score: 0, par: 12 },
      { score: 16 },
      { score: 3 },
    ];
    expect(ranked.toReversed().sort((a, b) => rank(feathers, a, b))).toEqual(ranked);
  });

  test('earns Bronze for finishing, Silver at 70% of par, Gold at 85% and Platinum at par', () => {
    const medals = (par, scores) => scores.map((score) => medalFor(feathers, {}, { score, par }));
    expect(medals(20, [0, 13, 14, 16, 17, 19, 20])).toEqual([1, 1, 2, 2, 3, 3, 4]);
    expect(medals(13, [9, 10, 11, 12, 13])).toEqual([1, 2, 2, 3, 4]);
  });
});

describe('par', () => {
  test('equals a brute-force search on short courses', () => {
    fc.assert(
      fc.property(
        seeds,
        fc.integer({ min: 1, max: 7 }),
        fc.nat(9),
        fc.nat(14),
        (seed, turns, row, spent) => {
          const flight = { ...drawFlight(seed)[0], row, spent };
          expect(mostStars(legsOf(flight, turns), flight)).toBe(bruteForce(flight, turns));
        },
      ),
    );
  });

  test('is never exceeded by play at random, whose costs add up to the difference', () => {
    let finished = 0;
    fc.assert(
      fc.property(seeds, fc.infiniteStream(fc.nat(60)), (seed, dice) => {
        const { flight, par, costs } = flyCourse(seed, (view) => {
          const safe = flapsLeft(view.spent).filter((flap) => !fly(view, flap).outcome);
          const roll = dice.next().value;
          return roll % 3 === 0 ? (safe[(roll / 3) % safe.length] ?? 0) : lookingAhead(3)(view);
        });
        if (flight.outcome.winner === null) return void expect(costs.at(-1)).toBe('fatal');
        finished++;
        expect(Math.min(...costs)).toBeGreaterThanOrEqual(0);
        expect(costs.reduce((sum, cost) => sum + cost)).toBe(par - flight.score);
      }),
    );
    expect(finished).toBeGreaterThan(20);
  });
});

describe('a turn', () => {
  test('costs a star when the best total falls, which may be before the star is passed', () => {
    // From row 6, where flap 0 ends, the star in row 0 is out of reach.
    const state = flyCourseFrom(skyWith({ 4: 0 }), 0);
    expect(state.costs.slice(0, 3)).toEqual([1, 0, 0]);
    expect(marksOf(feathers.view(state))).toEqual([1, 0, 0, 0, 0, 0]);
  });

  test('is fatal when no route from there finishes, and the marks stop at the crash', () => {
    const state = after(feathers, skyWith({}, [{ side: 'top', column: 5, height: 4 }]), 4, 0);
    expect([state.flaps.length, state.costs]).toEqual([2, ['fatal']]);
    expect(marksOf(feathers.view(state))).toEqual(['crash', ...range(5).map(() => 'unflown')]);
  });

  function flyCourseFrom(start, first) {
    let state = after(feathers, start, first);
    while (!feathers.outcome(state)) state = after(feathers, state, onScreen(feathers.view(state)));
    return state;
  }
});
