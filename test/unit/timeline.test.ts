import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildTimeline, stateAt } from '../../src/core/timeline';
import { bird } from '../../src/games/bird/rules';
import { feast } from '../../src/games/feast/rules';
import { inSlices } from '../../src/platform/slices';
import { play, runs } from './helpers';

test('seeking gives the state that live play had at that step', async () => {
  await fc.assert(
    fc.asyncProperty(runs, fc.nat(), async ({ game, run, states }, anywhere) => {
      const step = anywhere % states.length;
      expect(stateAt(game, await inSlices(buildTimeline(game, run)), step)).toEqual(states[step]);
    }),
  );
});

test('so it does on either side of a checkpoint', async () => {
  const { run, states } = play(feast, { size: 'large' }, 1, 1500, (_, step) => [step % 2]);
  const timeline = await inSlices(buildTimeline(feast, run));
  expect(run.steps).toBe(1500);
  for (const step of [0, 499, 500, 501, 1499, 1500]) {
    expect(stateAt(feast, timeline, step)).toEqual(states[step]);
  }
});

test('moves after the end of the game are refused', async () => {
  const { run } = play(bird, {}, 1, 9, () => [0]);
  const longer = { ...run, moves: `${run.moves}A` };
  await expect(inSlices(buildTimeline(bird, longer))).rejects.toThrow('after the game has ended');
});

test('long work lets other tasks in, and can be abandoned', async () => {
  const leaving = new AbortController();
  setTimeout(() => leaving.abort(new Error('left')));
  function* endless() {
    for (;;) yield;
  }
  await expect(inSlices(endless(), leaving.signal)).rejects.toThrow('left');
});
