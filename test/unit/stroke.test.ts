import { expect, test } from 'vitest';
import { DOWN, RIGHT, UP } from '../../src/games/snakes/rules/grid';
import { extendStroke, type Stroke } from '../../src/input/stroke';
import { range } from './helpers';

/** The swipes of a finger that makes the legs `[dx, dy]`, reported every `pitch` pixels. */
function swipes(pitch: number, ...legs: [number, number][]) {
  let stroke: Stroke = { anchor: { x: 0, y: 0 } };
  let [x, y] = [0, 0];
  const made = [];
  for (const [dx, dy] of legs) {
    const samples = Math.ceil(Math.hypot(dx, dy) / pitch);
    for (let sample = 0; sample < samples; sample++) {
      [x, y] = [x + dx / samples, y + dy / samples];
      stroke = extendStroke(stroke, { x: Math.round(x), y: Math.round(y) });
      if (stroke.direction !== made.at(-1)) made.push(stroke.direction);
    }
  }
  return made;
}

test.each([1, 3, 20])(
  'sampled every %i px, a stroke at any angle is one swipe within 20 px',
  (pitch) => {
    for (const degrees of range(360)) {
      const [dx, dy] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
      expect(swipes(pitch, [dx * 20, dy * 20])).toHaveLength(1);
      expect(swipes(pitch, [dx * 200, dy * 200])).toHaveLength(1);
    }
  },
);

test.each([1, 3, 20])('sampled every %i px, each corner counts within 20 px', (pitch) => {
  expect(swipes(pitch, [0, -47], [20, 0], [0, 20])).toEqual([UP, RIGHT, DOWN]);
});

test('the wobble of a tap is no swipe', () => {
  expect(swipes(1, [6, 2], [-9, 5], [4, -9])).toEqual([]);
});
