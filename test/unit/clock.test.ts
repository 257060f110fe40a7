import { afterEach, expect, test, vi } from 'vitest';
import { startClock } from '../../src/platform/clock';

afterEach(() => void vi.unstubAllGlobals());

/** The times of a clock's first steps, where each timer fires at `late(due)`. */
function stepTimes(delay, count, late) {
  const times = [];
  let now = 0;
  let timer;
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal('setTimeout', (wake, ms) => (timer = { wake, due: now + ms }));
  startClock({ delay: () => delay, step: () => times.push(now), draw() {} });
  while (times.length < count) {
    now = late(timer.due);
    timer.wake();
  }
  return times;
}

// A stand-in for Low Power Mode on iOS.
test.each([70, 100, 126, 180])('on a 30 ms grid, steps of %i ms keep their mean pace', (delay) => {
  const times = stepTimes(delay, 100, (due) => Math.ceil(due / 30) * 30);
  expect(Math.abs(times[99] / 100 / delay - 1)).toBeLessThan(0.02);
});

test('after a stall there is one step, and a whole wait before the next', () => {
  expect(stepTimes(100, 3, (due) => (due === 200 ? 900 : due))).toEqual([100, 900, 1000]);
});
