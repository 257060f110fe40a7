import { describe, expect, test } from 'vitest';
import { feastAutopilot } from '../../src/games/feast/bots/autopilot';
import { feast } from '../../src/games/feast/rules';
import { median } from '../bench/stats';
import { botPlay } from '../tools/bot-play';
import { begin, range } from './helpers';

const runs = (count: number, size: string, rocks: string, maxSteps = 30_000) =>
  range(count).map((seed) =>
    botPlay(feast, [feastAutopilot], { options: { size, rocks }, seed, maxSteps }),
  );

describe('the Feast autopilot', () => {
  test.each([
    ['small', 10],
    ['medium', 2],
  ])('fills a %s board without rocks', (size, count) => {
    for (const { outcome } of runs(count, size, 'off')) expect(outcome?.cause).toBe('full');
  });

  test('grows long among rocks', () => {
    expect(median(runs(3, 'medium', 'on').map(({ score }) => score))).toBeGreaterThanOrEqual(260);
  });

  test('ends every run among rocks', () => {
    for (const { outcome } of runs(15, 'small', 'on')) expect(outcome).not.toBeNull();
  });

  test('heads for the food from the start', () => {
    // A sweep of this board would find one meal in about 200 steps.
    for (const { state } of runs(5, 'medium', 'off', 100)) expect(state.meals).toBeGreaterThan(5);
  });

  test('leaves view and memory alone, makes only real turns and hits no rock', () => {
    let state = begin(feast, { size: 'small', rocks: 'on' });
    let memory = feastAutopilot.start(1);
    for (let step = 0; step < 150; step++) {
      const before = structuredClone([state.arena, memory]);
      const [move, next] = feastAutopilot.decide(state.arena, 0, memory);
      expect([state.arena, memory]).toEqual(before);
      if (move !== null) expect(feast.admits(state, 0, [], move)).toBe(true);
      [state, memory] = [feast.step(state, [move]).state, next];
      expect(state.arena.snakes[0]!.standing).toBe(false);
    }
  });
});
