import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSnapshot, takeSnapshot } from '../../src/play/snapshot';
import { runs } from './helpers';

test('a snapshot gives back the state of its own run, and nothing if either has changed', () => {
  fc.assert(
    fc.property(runs, ({ run, state }) => {
      const snapshot = takeSnapshot(run, state);
      expect(readSnapshot(run, snapshot)).toEqual(state);
      expect(readSnapshot({ ...run, steps: run.steps + 1 }, snapshot)).toBeUndefined();
      expect(readSnapshot(run, snapshot.replace('random', 'randon'))).toBeUndefined();
      expect(readSnapshot(run, snapshot.slice(0, -1))).toBeUndefined();
      expect(readSnapshot(run)).toBeUndefined();
    }),
  );
});
