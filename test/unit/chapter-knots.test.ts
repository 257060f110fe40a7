// Knots 43 to 60, by chapter. Rows and columns are counted from 0. This gives the answers away.
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, DOWN, LEFT, RIGHT, UP } from '../../src/core/direction';
import { atOnce } from '../../src/core/at-once';
import { adjacent, crossesEdge } from '../../src/games/snakes/rules/board';
import {
  cellsWith,
  GATE,
  ONE_WAYS,
  PLATE,
  PORTALS,
  rowsOf,
} from '../../src/games/snakes/rules/glyphs';
import { LEVELS, type Maze, moved, openWays } from '../../src/games/maze/rules/game';
import { readLevel } from '../../src/games/maze/rules/level';
import { solve } from '../../src/games/maze/solver/solve';
import {
  canFinish,
  entersGate,
  explore,
  fewestSteps,
  headOf,
  linksOf,
  needs,
  rowOf,
  shortPar,
  type Step,
  tailOf,
} from '../tools/knots';
import { nearestFirst, startOf } from '../tools/solver';

const KNOTS = LEVELS.slice(42, 60).map((level) => ({ ...level, name: readLevel(level.text).name }));
const knot = (name) => KNOTS.find((one) => one.name === name)!.text;
const parOf = (text, isBanned?: Step) => fewestSteps(explore(startOf(text), isBanned));
const cellAt = (maze: Maze, row: number, column: number) => row * maze.level.columns + column;

const all =
  (...steps: Step[]): Step =>
  (before, after) =>
    steps.every((step) => step(before, after));
const goes =
  (way: number): Step =>
  (_, after) =>
    after.snakes[0].heading === way;
const enters =
  (row: number, column: number): Step =>
  (_, after) =>
    headOf(after) === cellAt(after, row, column);
const inRow =
  (row: number): Step =>
  (_, after) =>
    rowOf(after, headOf(after)) === row;
const afterMeals =
  (meals: number): Step =>
  (before) =>
    before.meals === meals;
const eats: Step = (before, after) => after.meals > before.meals;
const eatsLast: Step = (before, after) => eats(before, after) && after.foods.length === 0;
const wraps: Step = (before, after) =>
  crossesEdge(before.level, headOf(before), after.snakes[0].heading);
const jumps: Step = (before, after) =>
  adjacent(before.level, headOf(before), after.snakes[0].heading) !== headOf(after);

/** Two ways to begin each knot that look promising, and after which it cannot be finished. */
const OPENINGS: Record<string, Record<string, string>> = {
  Dessert: {
    'the 9, which is nearest': 'UURR',
    'the ring, and then down to the 1': 'UULLUULLDDRRDDL',
  },
  Ambush: {
    'straight up the middle': 'UUUU',
    'the corner beside the start, and then down the middle': 'RRUUUULLDDD',
    'the far corner first': 'LLUUUU',
  },
  'Lap of honour': {
    'the arch first, and then the top': 'UURRDDRRUUUULLLLL',
    'the top first, and the nearest way down to the arch': 'LLUUUURRRRDD',
  },
  'Eat and run': {
    'the 9 beside the start': 'LU',
    'past that 9, and straight to the next': 'RUULLUUU',
  },
  Homecoming: {
    'the 9 ahead, and on to the gap': 'LLUUL',
    'the upper 9, and on through the gap': 'UULLLL',
  },
  'Cut corners': {
    'the nearest corner': 'RRUULLLLUUUL',
    'the corner across the side': 'RRUULLLLUULLU',
  },
  Stitches: { 'the nearest gap': 'LUL', 'the top gap, to work downwards': 'LUUUUUL' },
  Corkscrew: {
    'the bottom row first': 'LLLLLL',
    'the top row first, but leftwards': 'LLLLLUUUULLL',
  },
  'Slip road': {
    'the first turning': 'LUURRU',
    'the second turning, and on to the 9 by the exit': 'LUURRRRDDRRR',
  },
  'Return ticket': {
    'the nearest way down': 'LLDD',
    'all that is upstairs, before going down': 'LLUURRRRRRDDLLLLLLDD',
  },
  Mainspring: {
    'the first way up, and the first way down': 'LLUUUUURRRRDDD',
    'the outer pair, and then the inner one': 'LLUUUUUUURRRRRRDDDDDLLLLUUURRDD',
    'the second way up, and the last way down': 'LLUURRUUURRRRDDD',
  },
  Treadmill: { 'the lower room first': 'LLUURRR', 'up, and straight to the 6': 'UUUUL' },
  'Landing strip': {
    'the short cut under the portal': 'LLUUUURRU',
    'the far 9 first': 'LLUUUUUUU',
  },
  'Four winds': { 'the nearest way in': 'RRUU', 'the 3, and then the nearest way in': 'RRRRUULL' },
  'Hat trick': {
    'the 6, on the way to the left plate': 'UULL',
    'the middle plate, and on to the 9': 'UURRRR',
  },
  'Two places': {
    'both plates at once, without the 5': 'LLLLUUUURDDRRDDLLD',
    'the 5, and on to the gate': 'LLLLUURRUURDDDDLLD',
  },
  Paperweight: {
    'the 9 first, to be long enough': 'UUR',
    'the plate first, and then the 9': 'UUUURRDDL',
    'the 4 and the 9, and then the plate': 'UUUULLDDRRRRUU',
    'the 4, the plate, and straight on to the 9': 'UULLUURRRRDDL',
    'the 4, the plate, and straight on to the gate': 'UULLUURRRRDDR',
  },
  Latchkey: {
    'straight in by the arrow': 'LLUUUUR',
    'the outer 7, and in by the arrow': 'UULLUURR',
  },
};

test('there are eighteen, each small and with a short name', () => {
  expect(KNOTS.map(({ name }) => name)).toEqual(Object.keys(OPENINGS));
  for (const { text, name } of KNOTS) {
    const level = readLevel(text);
    expect([name.length <= 16, level.columns <= 11, rowsOf(level) <= 13]).not.toContain(false);
  }
});

test('each has the thing of its chapter, and nothing of a later one', () => {
  const chapterOf = ({ text }) => {
    const level = readLevel(text);
    const has = (glyphs) => cellsWith(level, glyphs).length > 0;
    const hasGap = explore(startOf(text), wraps).length < explore(startOf(text)).length;
    return [true, hasGap, has(ONE_WAYS), has(PORTALS), has(PLATE + GATE)].lastIndexOf(true);
  };
  expect(KNOTS.map(chapterOf).join('')).toBe('000011112223334444');
});

describe.each(KNOTS)('$name', ({ name, text, route }) => {
  test('takes longer than for a short snake, and the nearest food first gets stuck', () => {
    expect(parOf(text)).toBe(route.length);
    expect(route.length).toBeGreaterThan(shortPar(text));
    expect(nearestFirst(startOf(text))).toBe(Infinity);
  });

  test.each(Object.entries(OPENINGS[name]))('cannot be finished after %s', (_, moves) => {
    let maze = startOf(text);
    for (const letter of moves) {
      const way = 'URDL'.indexOf(letter);
      expect(openWays(maze)).toContain(way);
      maze = moved(maze, way);
    }
    expect(fewestSteps(explore(maze))).toBe(Infinity);
    expect(atOnce(solve(maze, { budget: 200_000 })).kind).toBe('impossible');
  });
});

describe('growth', () => {
  test('in Dessert the dead end comes last, and the ring before the 9 that would block it', () => {
    const text = knot('Dessert');
    expect(needs(text, all(enters(5, 2), eatsLast))).toBe(true);
    expect(needs(text, all(enters(2, 1), afterMeals(0)))).toBe(true);
    expect(parOf(text.replace('9', '1'))).toBe(shortPar(text));
  });

  test('in Ambush the 9 beside the start comes first, but from behind', () => {
    const text = knot('Ambush');
    const fromBehind = all(enters(5, 5), goes(DOWN), afterMeals(0));
    expect(needs(text, fromBehind)).toBe(true);
    expect(shortPar(text, fromBehind)).toBe(shortPar(text));
  });

  test('Lap of honour needs the empty side, to take the arch from its far foot back to the start', () => {
    const text = knot('Lap of honour');
    for (const step of [
      all(enters(4, 7), afterMeals(2)),
      all(enters(4, 5), goes(UP), eats),
      all(enters(4, 3), goes(DOWN), eatsLast),
    ])
      expect(needs(text, step)).toBe(true);
    expect(shortPar(text, enters(4, 7))).toBe(shortPar(text));
  });

  test('in Eat and run each 9 has to be eaten on the way out of its ring', () => {
    for (const nine of [enters(2, 3), enters(2, 5), enters(6, 3)])
      expect(needs(knot('Eat and run'), all(nine, eats, goes(DOWN)))).toBe(true);
  });
});

describe('gaps', () => {
  test('in Homecoming the gap is the way back, and not the way out', () => {
    const text = knot('Homecoming');
    expect(needs(text, all(wraps, goes(RIGHT)))).toBe(true);
    expect(shortPar(text, all(wraps, goes(RIGHT)))).toBe(shortPar(text));
  });

  test('in Cut corners the corners are one room, whose far side comes before any 9', () => {
    const text = knot('Cut corners');
    expect(needs(text, all(inRow(7), afterMeals(1)))).toBe(true);
    expect(shortPar(text, inRow(7))).toBe(shortPar(text));
  });

  test('Stitches needs the door before any meal, and then its three gaps in turn', () => {
    const text = knot('Stitches');
    expect(needs(text, all(enters(4, 4), afterMeals(0)))).toBe(true);
    for (const [row, way] of [
      [1, RIGHT],
      [3, LEFT],
      [5, RIGHT],
    ])
      expect(needs(text, all(wraps, inRow(row), goes(way)))).toBe(true);
  });

  test('Corkscrew needs a turn in each row from the top down, all the same way', () => {
    for (const [row, meals] of [
      [1, 1],
      [3, 3],
      [5, 5],
    ])
      expect(needs(knot('Corkscrew'), all(wraps, goes(RIGHT), inRow(row), afterMeals(meals)))).toBe(
        true,
      );
  });
});

describe('one-way cells', () => {
  test('in Slip road the arrows are left sideways twice, at the second turning first', () => {
    const text = knot('Slip road');
    expect(needs(text, all(enters(4, 5), goes(DOWN), afterMeals(0)))).toBe(true);
    expect(needs(text, all(enters(2, 3), goes(UP), afterMeals(1)))).toBe(true);
  });

  test('Return ticket needs the far way down, the way up, and the near way down last', () => {
    const text = knot('Return ticket');
    for (const step of [enters(4, 7), enters(4, 4), all(enters(5, 1), eatsLast)])
      expect(needs(text, step)).toBe(true);
  });

  test('in Mainspring the arrows allow only a spiral, from the inside out', () => {
    const text = knot('Mainspring');
    for (const [meals, column] of [3, 5, 1, 7].entries())
      expect(canFinish(text, all(enters(4, column), eats, afterMeals(meals)))).toBe(false);
    expect(parOf(text.replace(/[v^]/g, '.'))).toBeLessThan(parOf(text));
  });
});

describe('portals', () => {
  test('in Treadmill the portals make a loop of five, which is run away from the 6', () => {
    const text = knot('Treadmill');
    expect(needs(text, all(jumps, goes(RIGHT), eats, afterMeals(1)))).toBe(true);
    expect(canFinish(text.replace('6.1', '6.3'))).toBe(false);
  });

  test('in Landing strip the cell beyond the portal has to be kept clear', () => {
    const text = knot('Landing strip');
    const walksOver: Step = (before, after) => enters(5, 3)(before, after) && !jumps(before, after);
    expect(needs(text, all(jumps, enters(5, 3), afterMeals(4)))).toBe(true);
    expect(parOf(text, walksOver)).toBe(parOf(text));
    expect(shortPar(text, walksOver)).toBeGreaterThan(shortPar(text));
  });

  test('Four winds needs its portal in all four directions', () => {
    for (const way of DIRECTIONS)
      expect(needs(knot('Four winds'), all(jumps, goes(way)))).toBe(true);
  });
});

describe('plates and gates', () => {
  test('in Hat trick the 9 behind the tail comes first, and par weaves over the three plates', () => {
    const text = knot('Hat trick');
    expect(needs(text, all(enters(5, 5), afterMeals(0)))).toBe(true);
    for (const weaves of [all(enters(2, 3), goes(DOWN)), all(enters(2, 5), goes(UP))])
      expect(parOf(text, weaves)).toBeGreaterThan(parOf(text));
    expect(parOf(text.replace('..=..9', '.....9'))).toBeLessThan(parOf(text));
  });

  test('in Two places only a body that runs through the portal lies on both plates', () => {
    const text = knot('Two places');
    const isSplit: Step = (before) =>
      [2, 8].every((column) => linksOf(before).includes(cellAt(before, 3, column)));
    expect(needs(text, all(entersGate, isSplit))).toBe(true);
    expect(canFinish(text.replaceAll('A', '#'))).toBe(false);
  });

  test('in Paperweight the plate is crossed away from the gate, to eat the 9 just as the tip of the tail lies on it', () => {
    const text = knot('Paperweight');
    const pinsTail: Step = (_, after) => after.level.plates.includes(tailOf(after));
    expect(needs(text, all(enters(3, 4), eats, pinsTail))).toBe(true);
    expect(needs(text, all(enters(1, 5), goes(UP), afterMeals(1)))).toBe(true);
    expect(canFinish(text.replace('4', '3'))).toBe(false);
  });

  test('in Latchkey the outer plate has to be covered before going in, to get out again', () => {
    const text = knot('Latchkey');
    const holdsOuter: Step = (_, after) => linksOf(after).includes(cellAt(after, 5, 5));
    expect(needs(text, all(enters(4, 1), holdsOuter))).toBe(true);
    expect(needs(text, all(entersGate, goes(DOWN)))).toBe(true);
  });
});
