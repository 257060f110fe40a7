import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { flappyAutopilot } from '../../src/games/flappy/bots/autopilot';
import { Cursor } from '../../src/core/cursor';
import { newRun } from '../../src/core/run';
import { FLAP, flappy, glide, PX } from '../../src/games/flappy/rules';
import { Loop } from '../../src/play/loop';
import { computer } from '../../src/play/players';
import { after, begin, play, range, seeds, lastState } from './helpers';

afterEach(() => void vi.restoreAllMocks());

function autopilot() {
  let memory = flappyAutopilot.start(0);
  return (state) => {
    const [move, next] = flappyAutopilot.decide(flappy.view(state), 0, memory);
    memory = next;
    return [move];
  };
}

test('a flap sets the upward speed, whatever it was; gravity and scroll are constant', () => {
  const start = begin(flappy);
  const { flight } = after(flappy, start, FLAP, FLAP, null);
  expect([flight.speed, flight.y - start.flight.y, flight.distance]).toEqual([-52, -162, 84]);
  expect(glide({ ...flight, speed: 99 }, true).speed).toBe(-55);
});

test('the ground ends the game', () => {
  expect(play(flappy, {}, 1, 100, () => [null]).state.flight.outcome?.cause).toBe('ground');
});

test.each([
  [43, null],
  [44, 'pipe'],
  [-43, null],
  [-44, 'pipe'],
])('%i px from the middle of a gap, the hit box strikes: %s', (offset, cause) => {
  const flight = {
    ...begin(flappy).flight,
    y: (200 + offset) * PX,
    speed: -3,
    pipes: [{ x: 60 * PX, centre: 200 * PX }],
  };
  expect(glide(flight, false).outcome?.cause ?? null).toBe(cause);
});

test('nonstop flapping stops at the ceiling and scores nothing over the pipes', () => {
  for (const seed of range(50)) {
    const { flight } = play(flappy, {}, seed, 1000, () => [FLAP]).state;
    expect(flight).toMatchObject({ y: 10 * PX, score: 0, outcome: { cause: 'pipe' } });
  }
});

test('pipes keep their spacing and range, each gives a point, and the run repeats', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { run, state, states } = play(flappy, {}, seed, 1200, autopilot());
      for (const { flight } of states.filter((_, step) => step % 80 === 0)) {
        flight.pipes.slice(1).forEach(({ x, centre }, index) => {
          expect(x - flight.pipes[index]!.x).toBe(190 * PX);
          expect(Math.abs(centre - flight.pipes[index]!.centre)).toBeLessThanOrEqual(140 * PX);
          expect(Math.abs(centre - 210 * PX)).toBeLessThanOrEqual(110 * PX);
        });
      }
      expect(state.flight.score).toBe(13);
      expect(lastState(flappy, run)).toEqual(state);
    }),
    { numRuns: 30 },
  );
});

test.each(range(50))(
  'a bot passes 1,000 pipes of seed %i at no more than 7 flaps a second',
  (seed) => {
    const choose = autopilot();
    const flaps = [];
    let state = begin(flappy, {}, seed);
    for (let step = 0; state.flight.score < 1000 && !state.flight.outcome; step++) {
      const moves = choose(state);
      if (moves[0] === FLAP) flaps.push(step);
      state = flappy.step(state, moves).state;
    }
    expect(state.flight).toMatchObject({ score: 1000, outcome: null });
    expect(flaps.slice(7).every((step, index) => step - flaps[index]! >= 60)).toBe(true);
  },
);

/** The autopilot's run after frames that last as long as `frameTimes` says. */
function runUnder(frameTimes: number[]) {
  let now = 0;
  let onFrame: ((time: number) => void) | undefined;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.stubGlobal('requestAnimationFrame', (callback) => (onFrame = callback));
  vi.stubGlobal('cancelAnimationFrame', () => {});
  const loop = new Loop(new Cursor(flappy, newRun(flappy, {}, 5)), [computer(flappyAutopilot, 0)]);
  loop.start();
  for (const time of frameTimes) onFrame!((now += time));
  return loop.cursor.run;
}

test('the run is the same at 30, 60, 120 and 144 Hz, and under an irregular clock', () => {
  const steady = [30, 60, 120, 144].map((hertz) => Array(hertz * 10).fill(1000 / hertz));
  const irregular = range(100).flatMap(() => [3, 41, 7, 16, 33]);
  const runs = [...steady, irregular].map((times) => runUnder([...times, 1]));
  expect(runs[0]!.steps).toBe(600);
  expect(runs).toEqual(Array(5).fill(runs[0]));
});

test('after a stall the game catches up at most 100 ms', () => {
  expect(runUnder([5000]).steps).toBeOneOf([5, 6]);
});
