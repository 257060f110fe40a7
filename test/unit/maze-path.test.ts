// The order in which Maze's levels are listed and follow one another.
import { expect, test } from 'vitest';
import { isEndlessLevel } from '../../src/games/maze/info';
import { CHAPTERS, ENDLESS, levelAfter, PLAIN } from '../../src/games/maze/path';
import { LEVELS } from '../../src/games/maze/rules/game';

const ALL = LEVELS.map((_, at) => at + 1);
const WITH_EXIT = [...CHAPTERS, PLAIN].flatMap(({ levels }) => levels);

const pathFrom = (level) => (level === undefined ? [] : [level, ...pathFrom(levelAfter(level))]);

test('the path holds each level exactly once', () => {
  expect([...WITH_EXIT, ...ENDLESS.levels].sort((a, b) => a - b)).toEqual(ALL);
});

test('Next level follows the list, and keeps the endless levels apart', () => {
  expect(pathFrom(1)).toEqual(WITH_EXIT);
  expect(pathFrom(ENDLESS.levels[0])).toEqual(ALL.filter((level) => isEndlessLevel(String(level))));
});
