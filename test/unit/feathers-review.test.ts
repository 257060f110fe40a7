import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atOnce } from '../../src/core/at-once';
import { landingsOf } from '../../src/games/feathers/board/landings';
import { usualLeft } from '../../src/games/feathers/board/window';
import { feathersSolver, lessonOn } from '../../src/games/feathers/review/solver';
import { feathers, safeFlaps } from '../../src/games/feathers/rules/game';
import { flapsLeft } from '../../src/games/feathers/rules/hand';
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { after, begin, seeds } from './helpers';

/** The lessons of a run on a short course, whose flaps are chosen like this. */
function lessonsOn(level, choose) {
  const last = feathers.view(flyCourse(0, choose, { level: String(level) }));
  return last.costs.flatMap((cost, turn) => (cost ? lessonOn(last, turn + 1) : []));
}

/** Every run on a short course that has just one flap other than the best. */
const slipsOn = (level) =>
  flyCourse(0, onScreen, { level: String(level) }).flaps.flatMap((_, turn) =>
    [0, 1, 2, 3, 4].flatMap((flap) =>
      lessonsOn(level, (view) =>
        view.flaps.length === turn && flapsLeft(view).includes(flap) ? flap : onScreen(view),
      ),
    ),
  );

test.each([
  [2, 'Save a flap for later'],
  [3, 'Empty the hand to get it back'],
  [4, 'Spend a flap at the ceiling'],
  [5, 'Leave one star to take two'],
  [7, 'Ride the updraught'],
  [8, 'Take the spare feather'],
])('a slip in course %i can be told its own trick', (level, words) => {
  expect(slipsOn(level).map(({ trick }) => trick)).toContain(words);
});

test('a fall into the ground is told the trick of course 1', () => {
  const { cost, trick } = lessonOn(
    feathers.view(after(feathers, begin(feathers, {}, 0), 0, 0, 0)),
    3,
  );
  expect([cost, trick]).toEqual(['fatal', 'Mind that 0 falls two rows']);
});

test("a lesson's better route costs nothing, and begins with another flap", () => {
  const start = begin(feathers, { course: 'storm' }, 3);
  const viewAfter = (flaps) => feathers.view(after(feathers, start, ...flaps));
  const costlyTurnsOf = (flaps) => atOnce(feathersSolver.costlySteps([viewAfter(flaps)]));
  const { flaps, costs } = flyCourse(3, lookingAhead(2), { course: 'storm' });
  const turns = costs.flatMap((cost, turn) => (cost ? turn + 1 : []));
  expect(turns.length).toBeGreaterThan(0);
  expect(costlyTurnsOf(flaps)).toEqual(turns);
  for (const turn of turns) {
    const { better, own } = lessonOn(viewAfter(flaps), turn);
    expect(own[0]).toBe(flaps[turn - 1]);
    expect(better[0]).not.toBe(own[0]);
    expect(costlyTurnsOf([...flaps.slice(0, turn - 1), ...better])).toEqual(
      turns.filter((one) => one < turn),
    );
  }
});

test('each ring has a place of its own in view, and tells what flying there gives', () => {
  const starts = ['hop', 'sweep', 'storm'].map((course) => begin(feathers, { course }, 5));
  fc.assert(
    fc.property(seeds, fc.array(fc.nat(4), { minLength: 12 }), (which, dice) => {
      let state = starts[which % starts.length];
      for (const die of dice) {
        const view = feathers.view(state);
        const left = usualLeft(view);
        const rings = landingsOf(view, left + 20);
        expect(rings.map(({ flap }) => flap)).toEqual(flapsLeft(view));
        expect(new Set(rings.map(({ place }) => String(place))).size).toBe(rings.length);
        expect(rings.filter(({ place: [x] }) => x < left + 0.5 || x > left + 19.5)).toEqual([]);
        for (const { flap, place, crash } of rings) {
          const { row, outcome } = after(feathers, state, flap).flight;
          expect(crash !== undefined).toBe(outcome?.winner === null);
          if (!crash) expect(Math.max(0, Math.floor(place[1]))).toBe(row);
        }
        const safe = safeFlaps(view);
        if (safe.length > 0) state = after(feathers, state, safe[die % safe.length]);
        if (feathers.outcome(state)) break;
      }
    }),
  );
});
