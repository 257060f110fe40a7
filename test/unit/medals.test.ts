import { expect, test } from 'vitest';
import { medalFor, medalProgress } from '../../src/core/medals';
import { withDefaults } from '../../src/core/options';
import storage from '../fixtures/storage-1-full.json';
import { newDevice } from './device';
import { RULEBOOK } from './helpers';

const gameOf = (id) => RULEBOOK.find((game) => game.id === id);
const medals = (id, results, options = {}) =>
  results.map((score) =>
    medalFor(gameOf(id), withDefaults(gameOf(id).options, options), { score }),
  );

test.each([
  ['snake', [100, 250, 500, 1000]],
  ['feast', [30, 70, 130, 220]],
  ['bird', [10, 25, 50, 100]],
  ['flappy', [10, 20, 30, 40]],
])('in %s medals come at %j, and not one point earlier', (id, marks) => {
  const justShort = marks.map((mark) => mark - 1);
  expect([medals(id, justShort), medals(id, marks)]).toEqual([
    [0, 1, 2, 3],
    [1, 2, 3, 4],
  ]);
});

test('Platinum fits on the smallest boards', () => {
  expect(medals('snake', [(10 * 10 - 2) * 10], { size: 'small' })).toEqual([4]);
  expect(medals('feast', [12 * 12 - 5], { size: 'small' })).toEqual([4]);
});

test.each([
  ['friend', [0, 0, 0, 0]],
  ['easy', [0, 1, 1, 1]],
  ['normal', [0, 2, 2, 2]],
  ['hard', [0, 3, 3, 4]],
])('0, 1, 9 and 10 wins against %s earn %j', (rival, earned) => {
  expect(medals('duel', [0, 1, 9, 10], { rival })).toEqual(earned);
});

test('the way to the next medal', () => {
  const way = (id, score, options = {}) =>
    medalProgress(gameOf(id), withDefaults(gameOf(id).options, options), { score });
  expect(way('snake', 220)).toEqual({ medal: 1, next: { medal: 2, lacking: 30 } });
  expect(way('snake', 1200)).toEqual({ medal: 4 });
  expect(way('duel', 0, { rival: 'normal' }).next).toEqual({ medal: 2, lacking: 1 });
});

test('what a player had before medals earns them: records, wins and daily results', async () => {
  const medalIn = async (id, texts) => {
    const app = await newDevice(texts).openTab();
    return app.achievementIn(id).medal;
  };
  const stored = (key, data) => ({ [`ascii-arcade/${key}`]: JSON.stringify({ format: 1, data }) });
  const [key, text] = Object.entries(storage).find(([key]) => key.includes('/best/bird/'));
  expect(await medalIn('bird', {})).toBe(0);
  expect(
    await medalIn('bird', stored(key.slice(13), { ...JSON.parse(text).data, score: 56 })),
  ).toBe(3);
  expect(await medalIn('duel', stored('tally/duel/normal', [1, 9, 0]))).toBe(2);
  expect(await medalIn('duel', stored('tally/duel/hard', [0, 10, 10]))).toBe(0);
  expect(
    await medalIn('snake', stored('daily/snake/2026-01-01', { best: 310, onTheDay: true })),
  ).toBe(2);
});
