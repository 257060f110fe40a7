import { expect, test, vi } from 'vitest';
import { newRun } from '../../src/core/run';
import { snake } from '../../src/games/snake/rules';
import { addRecord, bestRuns } from '../../src/data/records';

// With no storage at all, entries live in memory.
vi.stubGlobal('localStorage', undefined);

test('the five best are kept for each set of options, and of equals the earlier', () => {
  const [small, large] = ['small', 'large'].map((size) => ({ size, pace: 'normal' }));
  addRecord({ run: newRun(snake, large!, 1), score: 10, date: 0 });
  [30, 70, 20, 70, 50, 40, 10, 30].forEach((score, date) =>
    addRecord({ run: newRun(snake, small!, 1), score, date }),
  );
  expect(bestRuns(newRun(snake, small, 2)).map(({ score, date }) => [score, date])).toEqual([
    [70, 1],
    [70, 3],
    [50, 4],
    [40, 5],
    [30, 0],
  ]);
  expect(bestRuns(newRun(snake, large, 2))).toHaveLength(1);
});
