// What is in view of a course, turn by turn.
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { BIRD_COLUMN, covers, ROWS } from '../../src/games/bird/rules';
import { coursePicture } from '../../src/games/feathers/board/picture';
import { birdColumn, usualLeft, withinCourse } from '../../src/games/feathers/board/window';
import { SHORT_COURSE_COUNT, WEEK } from '../../src/games/feathers/info';
import { feathers } from '../../src/games/feathers/rules/game';
import DRAWINGS from '../../src/games/feathers/rules/short-courses.json';
import { fewestStars, flyCourse, onScreen } from '../tools/courses';
import { after, begin, range } from './helpers';

// Node has no style sheets, and a picture's text needs none.
vi.mock('../../src/ui/text-grid', () => ({ skinOf: () => undefined }));

const WIDTH = 20;
const columnAt = (turn) => BIRD_COLUMN + 2 * turn;

/** A whole course as rows of glyphs, up to its finish and without the bird. */
function glyphsOf({ level, turns, start: { obstacles, stars, spares, winds } }): string[][] {
  if (level)
    return DRAWINGS[level - 1]
      .trimEnd()
      .split('\n')
      .slice(-ROWS)
      .map((row) => [...row.replace('@', '.')]);
  return range(ROWS).map((row) => [
    ...range(columnAt(turns)).map((column) => {
      if (obstacles.some((one) => one.column === column && covers(one, row))) return '#';
      if (stars[column] === row) return '*';
      if (spares[column] === row) return '+';
      return winds[column] ? '^' : '.';
    }),
    '|',
  ]);
}

function textOf(view, left) {
  const { cells, columns } = coursePicture(view, left);
  return range(ROWS).map((row) =>
    range(columns)
      .map((at) => cells[row * columns + at][0])
      .join(''),
  );
}

const COURSES = [
  ...WEEK.map((course) => [course, { course }, 1]),
  ...range(SHORT_COURSE_COUNT).map((at) => [`course ${at + 1}`, { level: String(at + 1) }, 0]),
];

describe.each(COURSES)('on %s', (_, options, seed) => {
  /** The view at each turn of the finish with the most stars, and of that with the fewest. */
  let flights;
  beforeAll(() => {
    flights = [onScreen, fewestStars].map((choose) => {
      const { flaps, turns } = flyCourse(seed, choose, options);
      expect(flaps).toHaveLength(turns);
      const states = [begin(feathers, options, seed)];
      for (const flap of flaps) states.push(after(feathers, states.at(-1), flap));
      return states.map(feathers.view);
    });
  });

  test('the bird is in view with 12 columns or the finish ahead, and the view holds for four turns', () => {
    for (const views of flights) {
      let movedAt = 0;
      for (const [turn, view] of views.entries()) {
        const [left, bird] = [usualLeft(view), columnAt(turn)];
        expect(birdColumn(view)).toBe(bird);
        expect(left).toBeLessThanOrEqual(bird);
        expect(left + WIDTH - 1).toBeGreaterThanOrEqual(Math.min(bird + 12, columnAt(view.turns)));
        if (left === usualLeft(views[turn - 1] ?? view)) continue;
        expect(turn - movedAt).toBeGreaterThanOrEqual(4);
        movedAt = turn;
      }
    }
  });

  test('the picture is the course with @ at the bird, less what was taken, wherever one looks', () => {
    for (const views of flights) {
      const glyphs = glyphsOf(views[0]);
      const stars = () => glyphs.flat().filter((glyph) => glyph === '*').length;
      const starsAtStart = stars();
      for (const [turn, view] of views.entries()) {
        for (const [back, row] of view.trail.toReversed().entries()) {
          const column = columnAt(turn) - back;
          if ('*+'.includes(glyphs[row][column]))
            glyphs[row][column] = view.start.winds[column] ? '^' : '.';
        }
        expect(starsAtStart - stars()).toBe(view.score);
        const rows = glyphs.map((row, at) =>
          (at === view.row ? row.with(columnAt(turn), '@') : row).join(''),
        );
        const [first, last] = [withinCourse(view, -99), withinCourse(view, 999)];
        expect([first, last]).toEqual([0, Math.max(0, rows[0].length - WIDTH)]);
        for (const left of [usualLeft(view), first, last])
          expect(textOf(view, left)).toEqual(
            rows.map((row) => row.slice(left, left + WIDTH).padEnd(WIDTH)),
          );
      }
    }
  });
});
