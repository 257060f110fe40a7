import { expect, test } from 'vitest';
import { mazeAutopilot } from '../../src/games/maze/bots/autopilot';
import { WEEK } from '../../src/games/maze/info';
import { maze } from '../../src/games/maze/rules/game';
import { drawCorridors, floorBeside } from '../../src/games/maze/rules/generator/corridors';
import { diceFrom } from '../../src/games/maze/rules/generator/dice';
import { drawLevel, generate, SPARE_SEED } from '../../src/games/maze/rules/generator/generate';
import { KINDS } from '../../src/games/maze/rules/generator/kinds';
import { writeBoard } from '../../src/games/maze/rules/text';
import released from '../fixtures/maze-kinds-1.json';
import { botPlay } from '../tools/bot-play';
import { dailyAfter, faultsOf } from '../tools/maze-kinds';
import { range } from './helpers';

const PACES = maze.options.pace.values;

test.each(released)(
  '$kind at seed $seed is as released, at every pace',
  ({ kind, seed, par, rows }) => {
    for (const pace of PACES) {
      const state = maze.start({ level: kind, pace }, seed);
      expect([writeBoard(state.maze.level), maze.par(state)]).toEqual([rows.join('\n'), par]);
      expect([state.maze.kind, state.maze.number]).toEqual([kind, 0]);
    }
  },
);

test.each(range(14).map(dailyAfter))('the level of $day meets its conditions', ({ kind, seed }) => {
  expect(faultsOf(kind, generate(kind, seed))).toEqual([]);
});

test('an errand does not meet them', () => {
  const text =
    '#########\n#o@.1.1.#\n#.#####.#\n#.#####1#\n#.#####.#\n#.#####.#\n#.####$.#\n#.......#\n#########';
  expect(faultsOf('order', { text, par: 11 })).toEqual([
    'par',
    'over the short par',
    'another order than the short snake',
  ]);
});

test.each(WEEK)('the spare seed gives a level of the kind %s', (kind) => {
  expect(faultsOf(kind, drawLevel(kind, SPARE_SEED))).toEqual([]);
});

test.each(WEEK)('the autopilot plays %s on par at every pace', (kind) => {
  for (const pace of PACES) {
    const { outcome, score } = botPlay(maze, [mazeAutopilot], {
      options: { level: kind, pace },
      seed: 7,
      maxSteps: 100,
    });
    expect([outcome?.cause, score]).toEqual(['finish', generate(kind, 7).par]);
  }
});

test('corridors are symmetric, have no dead end, and vary', () => {
  const dice = diceFrom(1);
  const plans = range(60).map(() => drawCorridors(dice, KINDS.plates));
  for (const plan of plans) {
    const floor = [...plan.cells.keys()].filter((cell) => plan.cells[cell] === '.');
    expect(floor.filter((cell) => floorBeside(plan, cell).length < 2)).toEqual([]);
    expect(new Set(floor.flatMap(plan.imagesOf))).toEqual(new Set(floor));
  }
  expect(new Set(plans.map(({ imagesOf }) => imagesOf(13).join())).size).toBe(6);
  expect(new Set(plans.map(({ cells }) => cells.join(''))).size).toBeGreaterThan(45);
});

test('the last few levels are remembered, and an older one is drawn again the same', () => {
  const first = generate('gate', 100);
  expect(generate('gate', 100)).toBe(first);
  for (const seed of range(16)) generate('gate', 200 + seed);
  expect(generate('gate', 100)).not.toBe(first);
  expect(generate('gate', 100)).toEqual(first);
});
