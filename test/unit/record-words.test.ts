import { expect, test } from 'vitest';
import { latestInfo } from '../../src/games/catalog';
import { figureWords, optionWords } from '../../src/ui/records/words';
import { dayResultLine, timeWords } from '../../src/ui/result-words';

test.each([
  ['snake', 'size=small&pace=fast', 'Small board, fast pace'],
  ['feast', 'size=large&pace=normal&speedup=off&rocks=on', 'Large board, normal pace, with rocks'],
  ['maze', 'level=7&pace=turns', 'Level 7, in turns'],
  ['maze', 'level=gate&pace=fast', 'The gate, fast pace'],
  ['feathers', 'course=classic&level=3', 'Course 3'],
  ['feathers', 'course=wind', 'Updraughts'],
  ['bird', '&rules=2', 'Rules 2'],
  ['bird', '', ''],
])('a list of %s named "%s" reads "%s"', (game, name, words) => {
  expect(optionWords(latestInfo(game), name)).toBe(words);
});

test.each([
  ['snake', { score: 310 }, 'score 310'],
  ['feast', { score: 42 }, 'length 42'],
  ['feathers', { score: 8, par: 9 }, '8 of 9 stars'],
  ['feathers', { score: 1 }, 'a crash with 1 star'],
  ['maze', { score: 26, par: 24 }, '26 steps, par 24'],
  ['maze', { score: 120 }, 'score 120'],
  ['maze', { score: 0 }, 'a crash'],
])('in %s, %j reads "%s"', (game, result, words) => {
  expect(figureWords(latestInfo(game), result)).toBe(words);
});

test.each([
  ['maze', { score: 24, par: 24, points: 3, seconds: 72 }, 'par in 1:12, 3 points'],
  ['maze', { score: 44, par: 24, points: 1, seconds: 8 }, '44 steps in 0:08, 1 point'],
  ['feathers', { score: 8, par: 9, points: 2, seconds: 3600 }, '8 of 9 stars in 1:00:00, 2 points'],
  ['feathers', { score: 9, par: 9, points: 3 }, 'par, 3 points'],
  ['feathers', { score: 2, points: 0 }, 'no finish, 0 points'],
  ['maze', { score: 24, par: 24, points: 0 }, 'with help, 0 points'],
  ['maze', { score: 0, points: 2 }, '2 points'],
])('in %s, a day with %j reads "%s"', (game, result, words) => {
  expect(dayResultLine(latestInfo(game), result)).toBe(`Day's result: ${words}`);
});

test.each([
  [0, '0:00'],
  [72, '1:12'],
  [3599, '59:59'],
  [3600, '1:00:00'],
  [72_036, '20:00:36'],
])('%i seconds are written as %s', (seconds, words) => {
  expect(timeWords(seconds)).toBe(words);
});
