import { expect, test } from 'vitest';
import { latestInfo } from '../../src/games/catalog';
import { dailyWords, figureWords, optionWords } from '../../src/ui/records/words';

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
  ['snake', { score: 310 }, 'score 310', 'score 310'],
  ['feast', { score: 42 }, 'length 42', 'length 42'],
  ['feathers', { score: 8, par: 9 }, '8 of 9 stars', '8 of 9 stars'],
  ['feathers', { score: 1 }, 'a crash with 1 star', 'a crash with 1 star'],
  ['maze', { score: 26, par: 24 }, '26 steps, par 24', '26 steps, par 24'],
  ['maze', { score: 120 }, 'score 120', 'a crash'],
])('in %s, %j reads "%s", and as a daily "%s"', (game, result, words, asDaily) => {
  expect(figureWords(latestInfo(game), result)).toBe(words);
  expect(dailyWords(latestInfo(game), result)).toBe(asDaily);
});
