import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rank, resultOf } from '../../src/core/game';
import { medalFor } from '../../src/core/medals';
import { WEEK } from '../../src/games/feathers/info';
import { marksOf } from '../../src/games/feathers/marks';
import { takeTurn } from '../../src/games/feathers/rules/flight';
import { feathers } from '../../src/games/feathers/rules/game';
import { flapsLeft, unspent } from '../../src/games/feathers/rules/hand';
import { KINDS } from '../../src/games/feathers/rules/kinds';
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { after, begin, range, seeds } from './helpers';

const kinds = fc.constantFrom(...WEEK);
const byColumn = (rows) => range(61).map((at) => rows[at] ?? null);

/** An empty sky with stars at `{ column: row }`. The bird is in column 1 of row 4. */
function skyWith(stars, more = {}) {
  const state = begin(feathers);
  const flight = { ...state.flight, obstacles: [], stars: byColumn(stars), ...more };
  return { ...state, start: flight, flight };
}
const flapsAfter = (...flaps) => flapsLeft(after(feathers, skyWith({}), ...flaps).flight);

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
    const passed = after(
      feathers,
      skyWith({}, { obstacles: [{ side: 'top', column: 2, height: 2 }] }),
      0,
    );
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

describe('another hand', () => {
  const holding = (hand, ...flaps) => after(feathers, skyWith({}, { hand }), ...flaps);

  test('gives a repeated flap once for each time that it holds it', () => {
    const left = (...flaps) => flapsLeft(holding([1, 1, 3, 4], ...flaps).flight);
    expect([left(1), left(1, 1)]).toEqual([
      [0, 1, 3, 4],
      [0, 3, 4],
    ]);
  });

  test('makes a flap that it lacks no move at all', () => {
    const state = holding([1, 4, 4]);
    expect(range(5).filter((flap) => feathers.admits(state, 0, [], flap))).toEqual([0, 1, 4]);
    expect(feathers.step(state, [2])).toEqual({ state, events: [] });
  });

  test.each(KINDS.hand.hands.map((hand) => [hand]))(
    '%j comes back when its last flap is spent, and no sooner',
    (hand) => {
      const left = range(hand.length + 1).map((made) =>
        unspent(holding(hand, ...hand.slice(0, made)).flight),
      );
      expect(left).toEqual([...hand.map((_, made) => hand.slice(made)), hand]);
    },
  );

  test('leaves 0 free', () => {
    expect(unspent(holding([2, 2, 3], 2, 0, 0).flight)).toEqual([2, 3]);
  });
});

describe('an updraught', () => {
  const windy = (columns, stars = {}) =>
    skyWith(stars, { winds: range(61).map((at) => columns.includes(at)) });

  test.each([
    { columns: [2], flaps: [0], rows: [4, 5] },
    { columns: [3], flaps: [4], rows: [2, 0] },
    { columns: [3], flaps: [1], rows: [3, 2] },
    { columns: [2, 3], flaps: [0], rows: [4, 4] },
    { columns: [1, 4], flaps: [0], rows: [5, 6] },
    { columns: [4], flaps: [0, 0], rows: [6, 7] },
  ])(
    'in columns $columns leads flaps $flaps from row 4 through rows $rows',
    ({ columns, flaps, rows }) => {
      const { trail, outcome } = after(feathers, windy(columns), ...flaps).flight;
      expect([trail.slice(1), outcome]).toEqual([rows, null]);
    },
  );

  test('lifts the bird before it takes the star of that column', () => {
    const taken = (row) => after(feathers, windy([2], { 2: row }), 0).flight.score;
    expect([taken(4), taken(5)]).toEqual([1, 0]);
  });
});

describe('a spare feather', () => {
  const withSpare = (things, hand = [1, 2, 3, 4]) =>
    skyWith({}, { spares: byColumn(things), hand });

  test.each([{ 4: 1 }, { 5: 0 }])(
    'at %j is taken, scores nothing, and brings back the hand with the flap of that turn',
    (spare) => {
      const { state, events } = feathers.step(after(feathers, withSpare(spare), 1), [3]);
      expect([unspent(state.flight), state.flight.score]).toEqual([[1, 2, 3, 4], 0]);
      expect(state.flight.spares.filter((row) => row !== null)).toEqual([]);
      expect(events).toEqual([{ kind: 'refill', seat: 0 }]);
    },
  );

  test('brings back both of a repeated flap, also when it is taken in a fall', () => {
    const { flight } = after(feathers, withSpare({ 6: 3 }, [1, 1, 3, 4]), 1, 1, 0);
    expect(unspent(flight)).toEqual([1, 1, 3, 4]);
  });

  test('does nothing when it is missed', () => {
    const { state, events } = feathers.step(withSpare({ 2: 2, 3: 4 }), [1]);
    expect([unspent(state.flight), events]).toEqual([[2, 3, 4], []]);
  });

  test('is not announced when the hand comes back by itself', () => {
    expect(feathers.step(after(feathers, skyWith({}), 1, 2, 3), [4]).events).toEqual([]);
  });
});

describe('the view', () => {
  test('has 20 columns in sight of the bird, and the whole course to look over', () => {
    const whole = begin(feathers, { course: 'storm' }, 1).start;
    const last = flyCourse(
      1,
      (view) => {
        const { stars, spares, winds, obstacles, start } = view;
        expect(Math.max(stars.length, spares.length, winds.length)).toBe(
          Math.min(20, 61 - 2 * view.flaps.length),
        );
        expect([obstacles.filter(({ column }) => column >= 20), start]).toEqual([[], whole]);
        return onScreen(view);
      },
      { course: 'storm' },
    );
    expect(feathers.view(last).start).toEqual(whole);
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
  test('is never exceeded by play at random, whose costs add up to the difference', () => {
    let finished = 0;
    fc.assert(
      fc.property(seeds, kinds, fc.infiniteStream(fc.nat(60)), (seed, course, dice) => {
        const choose = (view) => {
          const safe = flapsLeft(view).filter((flap) => !takeTurn(view, flap).outcome);
          const roll = dice.next().value;
          return roll % 3 === 0 ? (safe[(roll / 3) % safe.length] ?? 0) : lookingAhead(3)(view);
        };
        const { flight, par, costs } = flyCourse(seed, choose, { course });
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
    expect(marksOf(feathers.view(state))).toEqual(['lost']);
  });

  test('is fatal when no route from there finishes, and the marks stop at the crash', () => {
    const state = after(
      feathers,
      skyWith({}, { obstacles: [{ side: 'top', column: 5, height: 4 }] }),
      4,
      0,
    );
    expect([state.flaps.length, state.costs]).toEqual([2, ['fatal']]);
    expect(marksOf(feathers.view(state))).toEqual(['crash']);
  });

  function flyCourseFrom(start, first) {
    let state = after(feathers, start, first);
    while (!feathers.outcome(state)) state = after(feathers, state, onScreen(feathers.view(state)));
    return state;
  }
});
