import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { checksum } from '../../src/core/checksum';
import { Cursor } from '../../src/core/cursor';
import { DOWN, LEFT, RIGHT, UP } from '../../src/core/direction';
import { draw } from '../../src/core/random';
import { newRun } from '../../src/core/run';
import { mazeAutopilot } from '../../src/games/maze/bots/autopilot';
import { LEVELS, maze } from '../../src/games/maze/rules/game';
import { readLevel } from '../../src/games/maze/rules/level';
import { writeBoard } from '../../src/games/maze/rules/text';
import { isEndlessLevel, WEEK } from '../../src/games/maze/info';
import { Loop } from '../../src/play/loop';
import { Human } from '../../src/play/players';
import firstLevels from '../fixtures/maze-1.json';
import knots from '../fixtures/maze-knots-1.json';
import chapterKnots from '../fixtures/maze-knots-2.json';
import { botPlay } from '../tools/bot-play';
import { nearestFirst, startOf } from '../tools/solver';
import { range } from './helpers';

const released = [...firstLevels, ...knots, ...chapterKnots];
const FOLDER = 'src/games/maze/levels';
const STEP_MS = 260;
const NUMBERED = LEVELS.map((level, at) => ({ ...level, number: at + 1 }));
const FINITE = NUMBERED.filter(({ route }) => route);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('cancelAnimationFrame', () => {});
});
afterEach(() => void vi.useRealTimers());

const loopOn = (number, level?) =>
  new Loop(
    new Cursor(maze, { ...newRun(maze, { level: String(number), pace: 'relaxed' }, 0), level }),
    [new Human()],
  );

test('the app has the levels of the text files, and a released one never changes', () => {
  const files = readdirSync(FOLDER).map((file) =>
    writeBoard(readLevel(readFileSync(`${FOLDER}/${file}`, 'utf8'))),
  );
  expect(LEVELS.map(({ text }) => text)).toEqual(files);
  expect(maze.options.level.values).toEqual([...files.map((_, at) => String(at + 1)), ...WEEK]);
  const now = LEVELS.map(({ text, route }) => ({ text: checksum(text), par: route.length }));
  expect(now.slice(0, released.length)).toEqual(released);
});

test.each(NUMBERED)('level $number has a name, and fits a phone', ({ text, number }) => {
  const { name, columns, cells, endlessWays } = readLevel(text);
  expect([name !== '', columns <= 15, cells.length / columns <= 19]).toEqual([true, true, true]);
  expect(endlessWays !== null).toBe(isEndlessLevel(number));
});

test.each(FINITE)('the best route of level $number finishes on par', ({ number, route }) => {
  for (const pace of ['turns', 'fast']) {
    const { outcome, score } = botPlay(maze, [mazeAutopilot], {
      options: { level: String(number), pace },
    });
    expect([outcome.cause, score]).toEqual(['finish', route.length]);
  }
});

test('of levels 7 to 24, the nearest food first misses par or gets stuck in at least 14', () => {
  const missed = NUMBERED.slice(6, 24).filter(
    ({ text, route }) => nearestFirst(startOf(text)) > route.length,
  );
  expect(missed.length).toBeGreaterThanOrEqual(14);
});

test.each(NUMBERED.filter(({ route }) => !route))(
  'the computer earns Bronze in level $number',
  ({ number }) => {
    const options = { level: String(number), pace: 'fast' };
    const { score } = botPlay(maze, [mazeAutopilot], { options, maxSteps: 250 });
    expect(score).toBeGreaterThanOrEqual(maze.medals(options)[0]);
  },
);

/** Normal errors, by the Box-Muller transform. */
function errorsFrom(seed) {
  const unit = () => {
    let value;
    [value, seed] = draw(seed, 2 ** 20);
    return (value + 0.5) / 2 ** 20;
  };
  return () => Math.sqrt(-2 * Math.log(unit())) * Math.cos(2 * Math.PI * unit());
}

test.each(FINITE)(
  'a thumb that is off by 50 ms finishes level $number 80% of the time',
  ({ number, route }) => {
    const [ways, error] = [[...route].map((letter) => 'ABCD'.indexOf(letter)), errorsFrom(number)];
    const finishes = range(100).filter(() => {
      const loop = loopOn(number);
      const began = performance.now();
      loop.input(0, ways[0]);
      for (const [step, way] of ways.entries()) {
        if (step === 0 || way === ways[step - 1]) continue;
        const aim = began + (step + 0.5) * STEP_MS + 50 * error();
        vi.advanceTimersByTime(Math.max(0, aim - performance.now()));
        loop.input(0, way);
      }
      vi.advanceTimersByTime(20 * STEP_MS);
      loop.pause();
      return loop.frame.outcome?.cause === 'finish';
    });
    expect(finishes.length).toBeGreaterThanOrEqual(80);
  },
);

/** The snake heads right, with ways up from column 5 and down from column 4. */
const CORRIDOR = '#########\n#####.###\n#o@....1#\n####.####\n#########';

function turnsMade(...inputs) {
  const loop = loopOn(1, CORRIDOR.replace('#####.###', inputs.shift()));
  for (const way of inputs) loop.input(0, way);
  vi.advanceTimersByTime(4 * STEP_MS);
  loop.pause();
  return loop.cursor.run.moves;
}

test('a turn into a wall waits up to two steps for an opening, and is recorded when it is made', () => {
  expect(turnsMade('####.####', UP)).toBe('2A');
  expect(turnsMade('#####.###', UP)).toBe('');
});

test('a newer turn replaces one that waits', () => {
  expect(turnsMade('####.####', UP, DOWN)).toBe('2C');
  expect([RIGHT, LEFT].map((way) => turnsMade('####.####', UP, way))).toEqual(['', '']);
});
