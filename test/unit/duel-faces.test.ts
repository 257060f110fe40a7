import { expect, test } from 'vitest';
import { RIVAL_BOTS } from '../../src/games/duel/bots/rivals';
import { moodIn, smallFace } from '../../src/games/duel/faces';
import { range } from './helpers';

const MOODS = ['calm', 'ahead', 'behind', 'won', 'lost'] as const;

const snakeOf = (length: number, owed = 0) => ({ links: range(length), owed });
const moodOf = (green, rival, outcome = null as object | null) =>
  moodIn({ view: { snakes: [green, rival] }, outcome } as never);

test.each([
  [10, 'calm'],
  [12, 'calm'],
  [8, 'calm'],
  [13, 'ahead'],
  [7, 'behind'],
])('against a length of 10, a rival of %i is %s', (length, mood) => {
  expect(moodOf(snakeOf(10), snakeOf(length))).toBe(mood);
});

test('a meal changes the mood at once, before it has been grown', () => {
  expect(moodOf(snakeOf(2), snakeOf(2, 3))).toBe('ahead');
  expect(moodOf(snakeOf(2, 3), snakeOf(2))).toBe('behind');
});

test.each([
  [0, 'lost'],
  [1, 'won'],
  [null, 'calm'],
])('with the winner %s the mood is %s, whoever led', (winner, mood) => {
  for (const length of [2, 20])
    expect(moodOf(snakeOf(10), snakeOf(length), { winner, cause: 'self' })).toBe(mood);
});

test('every rival has a face of its own for every mood, all of one width', () => {
  const faces = Object.keys(RIVAL_BOTS).flatMap((rival) =>
    MOODS.map((mood) => smallFace(rival, mood)),
  );
  expect(new Set(faces).size).toBe(15);
  for (const face of faces) expect(face).toMatch(/^[!-~]{5}$/);
  expect([smallFace('easy', 'lost'), smallFace('hard', 'calm')]).toEqual(['(X~X)', '{\\-/}']);
});
