import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cursor } from '../../src/core/cursor';
import { bird } from '../../src/games/bird/rules';
import { feast } from '../../src/games/feast/rules';
import { inSlices } from '../../src/platform/slices';
import { cursorAtEnd, play, runs } from './helpers';

test('seeking gives the state that live play had at that step, and the one before', () => {
  fc.assert(
    fc.property(runs, fc.nat(), ({ game, run, states }, anywhere) => {
      const [cursor, step] = [cursorAtEnd(game, run), anywhere % states.length];
      cursor.seek(step);
      expect([cursor.state, cursor.previous]).toEqual([states[step], states[step && step - 1]]);
    }),
  );
});

test('so it does on either side of a checkpoint', () => {
  const { run, states } = play(feast, { size: 'large' }, 1, 1500, (_, step) => [step % 2]);
  const cursor = cursorAtEnd(feast, run);
  expect(run.steps).toBe(1500);
  for (const step of [0, 499, 1500, 500, 501, 1499]) {
    cursor.seek(step);
    expect(cursor.state).toEqual(states[step]);
  }
});

test('an undo leaves the run as it was then, and making the moves again restores it', () => {
  fc.assert(
    fc.property(runs, fc.nat(), ({ game, run, states }, anywhere) => {
      const [cursor, ghost] = [cursorAtEnd(game, run), cursorAtEnd(game, run)];
      const step = anywhere % states.length;
      for (const one of [cursor, ghost]) one.seek(step);
      cursor.truncate();
      expect(cursorAtEnd(game, cursor.run).state).toEqual(states[step]);
      for (let moves; (moves = ghost.upcoming); ghost.advance(moves)) cursor.advance(moves);
      expect([cursor.run, ghost.run]).toEqual([run, run]);
    }),
  );
});

test('game time is the sum of the delays, so that a ghost can keep pace', () => {
  const cursor = cursorAtEnd(feast, play(feast, { size: 'large' }, 1, 10, () => [0]).run);
  expect(cursor.elapsedMs).toBe(1800);
  cursor.seek(4);
  expect(cursor.elapsedMs).toBe(720);
});

test('moves after the end of the game are refused', async () => {
  const { run } = play(bird, {}, 1, 9, () => [0]);
  const longer = { ...run, moves: `${run.moves}A` };
  await expect(inSlices(Cursor.through(bird, longer))).rejects.toThrow('after the game has ended');
});

test('long work lets other tasks in, and can be abandoned', async () => {
  const leaving = new AbortController();
  setTimeout(() => leaving.abort(new Error('left')));
  function* endless() {
    for (;;) yield 0;
  }
  await expect(inSlices(endless(), { signal: leaving.signal })).rejects.toThrow('left');
});
