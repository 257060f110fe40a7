import { describe, expect, test } from 'vitest';
import { info } from '../../src/games/feathers/info';
import { flightsAlong, risesOf, takesSpare, takeTurn } from '../../src/games/feathers/rules/flight';
import { feathers } from '../../src/games/feathers/rules/game';
import { CLASSIC_HAND, flapsLeft } from '../../src/games/feathers/rules/hand';
import { legsOf, plan } from '../../src/games/feathers/rules/search';
import { shortCourse } from '../../src/games/feathers/rules/short-courses';
import gathered from '../../src/games/feathers/rules/short-courses.json';
import released from '../fixtures/feathers-short-1.json';
import {
  bestOf,
  boardOf,
  checkedCourse,
  finishedRoutes,
  shortCourseFiles,
} from '../tools/feathers-levels';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

const routesOf = (level, changes = {}) => {
  const { start, turns } = shortCourse(level);
  return finishedRoutes({ start: { ...start, ...changes }, turns });
};
const bestFlaps = (level) => bestOf(routesOf(level)).map(({ flaps }) => flaps);
const parWith = (level, changes) => bestOf(routesOf(level, changes))[0]?.stars ?? 0;
const parOf = (level) => shortCourse(level).par;

function turnsOf(level, flaps: string) {
  const { start } = shortCourse(level);
  const flights = [start, ...flightsAlong(start, [...flaps].map(Number))];
  return flights.slice(1).map((after, turn) => {
    const [before, flap] = [flights[turn], Number(flaps[turn])];
    const [first, second] = risesOf(before, flap);
    return {
      flap,
      stars: after.score - before.score,
      isCutShort: before.row - after.row < first + second,
      refills: takesSpare(before, after),
    };
  });
}

/** Every way it can end for one who avoids a crash in this turn, and takes this turn's most stars. */
function greedyEnds(flight, turns) {
  if (turns === 0) return [flight.score];
  const safe = flapsLeft(flight)
    .map((flap) => takeTurn(flight, flap))
    .filter(({ outcome }) => !outcome);
  if (safe.length === 0) return ['crash'];
  const most = Math.max(...safe.map(({ score }) => score));
  return safe.filter(({ score }) => score === most).flatMap((next) => greedyEnds(next, turns - 1));
}

describe('the short courses', () => {
  test('are gathered from their numbered files, one for each level of the game', () => {
    const files = shortCourseFiles();
    expect(gathered).toEqual(files.map(({ text }) => text));
    expect(info.options.level.values.slice(1)).toEqual(range(1, files.length).map(String));
    for (const [at, { file, text }] of files.entries()) {
      const name = checkedCourse(text).name.toLowerCase().replaceAll(' ', '-');
      expect(file).toBe(`${String(at + 1).padStart(2, '0')}-${name}.txt`);
    }
  });

  test.each(released)('$level is as it was released', ({ level, hand, par, route, rows }) => {
    const course = shortCourse(level);
    expect([boardOf(course), course.start.hand, course.par]).toEqual([rows, hand, par]);
    let state = feathers.start({ level: String(level) }, 0);
    for (const flap of route) state = feathers.step(state, [Number(flap)]).state;
    expect([feathers.outcome(state)?.cause, feathers.score(state)]).toEqual(['finish', par]);
  });

  test.each(range(1, gathered.length))('%i has the par that trying every route gives', (level) => {
    expect(bestOf(routesOf(level))[0].stars).toBe(parOf(level));
  });
});

describe('the lessons', () => {
  test('1 to 5 are short, and have only the classic rules', () => {
    const courses = range(1, 5).map(shortCourse);
    expect(courses.map(({ turns }) => turns)).toEqual([4, 3, 6, 6, 4]);
    for (const course of courses) {
      expect(course.start.hand).toEqual(CLASSIC_HAND);
      expect(boardOf(course).join('')).not.toMatch(/[+^]/);
    }
  });

  test.each(range(1, 8))(
    '%i has a sentence or two, and one who looks one turn ahead finishes',
    (level) => {
      const { start, turns, sentence } = shortCourse(level);
      expect(sentence).toMatch(/^[^.]+\.( [^.]+\.)?$/);
      expect(greedyEnds(start, turns)).not.toContain('crash');
    },
  );

  test('1 needs 0 and one rising flap, and no route crashes', () => {
    expect(bestFlaps(1)).toEqual(['0020']);
    const crashes = (flight, turns) =>
      flight.outcome !== null ||
      (turns > 0 && flapsLeft(flight).some((flap) => crashes(takeTurn(flight, flap), turns - 1)));
    expect(crashes(shortCourse(1).start, shortCourse(1).turns)).toBe(false);
  });

  test('2 has a line of stars that a second 2 would follow, and beginning with 2 misses par', () => {
    expect(routesOf(2, { hand: [2, 2] })).toContainEqual({ flaps: '220', stars: parOf(2) });
    expect(bestFlaps(2)).toEqual(['130']);
  });

  test('3 needs a rising flap twice, and the ceiling is not needed', () => {
    for (const flaps of bestFlaps(3)) expect(flaps).toMatch(/([1-4]).*\1/);
    expect(bestFlaps(3)).toContain('123041');
    expect(turnsOf(3, '123041').some(({ isCutShort }) => isCutShort)).toBe(false);
  });

  test('4 needs a flap that the ceiling cuts short and that takes no star, to get the hand back', () => {
    for (const flaps of bestFlaps(4)) {
      expect(turnsOf(4, flaps).some(({ isCutShort, stars }) => isCutShort && !stars)).toBe(true);
      expect(flaps).toMatch(/([1-4]).*\1/);
    }
  });

  test('5 costs a star to one who takes the first', () => {
    const grabbing = routesOf(5).filter(({ flaps }) => turnsOf(5, flaps)[0].stars > 0);
    expect(bestOf(grabbing)[0].stars).toBe(parOf(5) - 1);
  });

  test.each([
    [6, 'its hand', { hand: CLASSIC_HAND }],
    [7, 'its updraughts', { winds: [] }],
    [8, 'its spare feather', { spares: [] }],
  ])('%i has a lower par without %s', (level, _, changes) => {
    expect(parWith(level, changes)).toBeLessThan(parOf(level));
  });
});

describe('the hard courses', () => {
  const plannedStars = (level, foresight) => {
    const { start, turns } = shortCourse(level);
    return plan(legsOf(start, turns), start, foresight).stars;
  };
  const bestTurns = (level) => turnsOf(level, bestFlaps(level)[0]);

  test.each(range(9, 24))(
    '%i has one best sequence of flaps, which short sight misses',
    (level) => {
      expect(bestFlaps(level)).toHaveLength(1);
      for (const foresight of [1, 2, 3])
        expect(plannedStars(level, foresight)).toBeLessThan(parOf(level));
      expect(shortCourse(level).sentence).toBe('');
    },
  );

  test.each([9, 13, 17, 21])('the four from %i grow longer, and ask no less foresight', (first) => {
    const levels = range(first, first + 3);
    expect(levels.map((level) => shortCourse(level).turns)).toEqual([6, 7, 8, 9]);
    const needed = levels.map((level) =>
      range(1, 9).find((foresight) => plannedStars(level, foresight) === parOf(level)),
    );
    expect(needed).toEqual(needed.toSorted());
    expect(needed[3]).toBeGreaterThan(needed[0]);
  });

  test.each([
    [9, 12, ''],
    [13, 16, 'hand'],
    [17, 20, 'winds'],
    [21, 23, 'spares'],
    [24, 24, 'hand winds spares'],
  ])('%i to %i add to the classic rules: %s', (first, last, expected) => {
    for (const level of range(first, last)) {
      const { hand, winds, spares } = shortCourse(level).start;
      const added = [
        String(hand) !== String(CLASSIC_HAND) && 'hand',
        winds.includes(true) && 'winds',
        spares.some((row) => row !== null) && 'spares',
      ];
      expect(added.filter(Boolean).join(' ')).toBe(expected);
    }
  });

  test.each([17, 18, 19, 20, 24])('%i needs its updraughts', (level) => {
    expect(parWith(level, { winds: [] })).toBeLessThan(parOf(level));
  });

  test.each([21, 22, 24])('%i needs its spare feathers', (level) => {
    expect(parWith(level, { spares: [] })).toBeLessThan(parOf(level));
  });

  test('23 has a spare feather that is best left, and par would be higher without it', () => {
    expect(bestTurns(23).some(({ refills }) => refills)).toBe(false);
    expect(parWith(23, { spares: [] })).toBeGreaterThan(parOf(23));
  });
});

describe('a text is refused', () => {
  const GOOD = [
    'Example',
    '',
    '1 2 3 4',
    '..^.#|',
    '..^..|',
    '..^..|',
    '.@^..|',
    '..^*.|',
    '..^+.|',
    '..^..|',
    '..^..|',
    '..^..|',
    '..^.#|',
  ];
  const withLine = (number, line) => GOOD.with(number - 1, line).join('\n');

  test('unless it is well formed', () => {
    expect(checkedCourse(withLine(1, 'Fine'))).toMatchObject({ name: 'Fine', turns: 2, par: 1 });
  });

  test.each([
    ['a long name', withLine(1, 'Fifteen letters'), 'Line 1 must'],
    ['a long sentence', withLine(2, 'a'.repeat(71)), 'Line 2 must'],
    ['a sentence that is not ASCII', withLine(2, 'Wait…'), 'Line 2 must'],
    ['a hand out of order', withLine(3, '2 1'), 'Line 3 must'],
    ['a flap that does not exist', withLine(3, '1 5'), 'Line 3 must'],
    ['a missing row', GOOD.slice(0, -1).join('\n'), 'and has 9'],
    ['half a turn', withLine(4, '..^.#.|'), 'odd column'],
    ['ten turns', withLine(4, `${'.'.repeat(21)}|`), 'odd column'],
    ['no bird', withLine(7, '..^..|'), 'The bird'],
    ['two birds', withLine(9, '.@^+.|'), 'Line 9 is'],
    ['a star behind the bird', withLine(5, '*.^..|'), 'Line 5 is'],
    ['two stars in a column', withLine(10, '..^*.|'), 'Line 10 is'],
    ['two feathers in a column', withLine(10, '..^+.|'), 'Line 10 is'],
    ['a floating obstacle', withLine(10, '..^.#|'), 'Line 10 is'],
    ['a gap in an updraught', withLine(10, '.....|'), 'Line 10 is'],
    ['an obstacle in an updraught', withLine(13, '..#.#|'), 'Line 13 is'],
    ['a star in the finish', withLine(10, '..^..*'), 'Line 10 is'],
    ['an unknown glyph', withLine(10, '..^?.|'), 'Line 10 is'],
    ['a wall with no way past', GOOD.join('\n').replaceAll('.|', '#|'), 'Every route crashes'],
    ['no star', withLine(8, '..^..|'), 'takes a star'],
  ])('for %s', (_, text, message) => {
    expect(() => checkedCourse(text)).toThrow(message);
  });
});
