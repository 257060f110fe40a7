import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ringsOf } from '../../src/games/feathers/pencil/rings';
import { sketchOf } from '../../src/games/feathers/pencil/sketch';
import { lessonFor } from '../../src/games/feathers/review/lesson';
import { feathers } from '../../src/games/feathers/rules/game';
import { flapsLeft } from '../../src/games/feathers/rules/hand';
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { after, begin, seeds } from './helpers';

/** The lessons of a run on a short course, whose flaps are chosen like this. */
function lessonsOn(level, choose) {
  const options = { level: String(level) };
  const { flaps, costs } = flyCourse(0, choose, options);
  return costs.flatMap((cost, turn) =>
    cost
      ? lessonFor(after(feathers, begin(feathers, options), ...flaps.slice(0, turn)), flaps)
      : [],
  );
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

test.each([2, 3, 4, 5, 7, 8])('a slip in course %i can be told its own trick', (level) => {
  expect(slipsOn(level).map(({ trick }) => trick?.level)).toContain(level);
});

test('a fall into the ground is told the trick of course 1', () => {
  const lesson = lessonFor(after(feathers, begin(feathers, {}, 0), 0, 0), [0, 0, 0]);
  expect([lesson.cost, lesson.trick.level]).toEqual(['fatal', 1]);
});

test("a lesson's better route costs nothing, and begins with another flap", () => {
  const start = begin(feathers, { course: 'storm' }, 3);
  const { flaps, costs } = flyCourse(3, lookingAhead(2), { course: 'storm' });
  const turns = costs.flatMap((cost, turn) => (cost ? turn : []));
  expect(turns.length).toBeGreaterThan(0);
  for (const turn of turns) {
    const before = after(feathers, start, ...flaps.slice(0, turn));
    const { better, own, costlyTurns } = lessonFor(before, flaps);
    expect([costlyTurns, own[0]]).toEqual([turns.map((one) => one + 1), flaps[turn]]);
    expect(better[0]).not.toBe(own[0]);
    expect(lessonFor(before, [...before.flaps, ...better]).costlyTurns).toEqual(
      costlyTurns.filter((one) => one <= turn),
    );
  }
});

test('a sketch tells what flying it gives, stays on screen, and has a place for each ring', () => {
  const starts = ['hop', 'sweep', 'storm'].map((course) => begin(feathers, { course }, 5));
  fc.assert(
    fc.property(seeds, fc.array(fc.nat(4), { minLength: 12 }), (which, dice) => {
      const start = starts[which % starts.length];
      const view = feathers.view(start);
      let sketch = sketchOf(view, []);
      for (const die of dice) {
        const rings = ringsOf(sketch);
        expect(new Set(rings.map(({ place }) => String(place))).size).toBe(sketch.choices.length);
        expect(rings.filter(({ place: [x] }) => x < 2 || x > 19.5)).toEqual([]);
        const safe = rings.filter(({ crashes }) => !crashes || die === 4);
        if (safe[0]) sketch = sketchOf(view, [...sketch.flaps, safe[die % safe.length].flap]);
      }
      const { row, score, spent, outcome } = after(feathers, start, ...sketch.flaps).flight;
      expect(sketch.tip).toMatchObject({ row, score, spent, outcome });
      expect(sketch.flaps.length).toBeLessThanOrEqual(9);
    }),
  );
});
