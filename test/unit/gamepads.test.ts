import { expect, test } from 'vitest';
import { DOWN, RIGHT, UP } from '../../src/core/direction';
import { heldOn } from '../../src/input/gamepads';

const held = (axes, before = [], buttons = []) => [...heldOn({ axes, buttons }, new Set(before))];

test('a stick at rest, or drifting, holds nothing', () => {
  expect([held([]), held([0.3, -0.4])]).toEqual([[], []]);
});

test('a stick holds the one way in which it is pushed furthest', () => {
  expect([held([0.2, -0.9]), held([0.9, 0.6]), held([0.7, 0.7])]).toEqual([[UP], [RIGHT], [RIGHT]]);
});

test('near a diagonal or the threshold, a stick keeps its way', () => {
  expect(held([0.75, 0.65], [DOWN])).toEqual([DOWN]);
  expect(held([0, 0.45], [DOWN])).toEqual([DOWN]);
  expect(held([0.9, 0.4], [DOWN])).toEqual([RIGHT]);
});

test('buttons are read by the standard mapping', () => {
  const pressed = (index) => Object.assign([], { [index]: { pressed: true } });
  expect([0, 9, 12, 6].map((index) => held([], [], pressed(index)))).toEqual([
    ['a'],
    ['start'],
    [UP],
    [],
  ]);
});
