import { expect, test } from 'vitest';
import { GLYPH, GROUND, sceneAt, SCENES } from '../../src/games/flappy/scenery';

test.each([
  [0, 'the city'],
  [10, 'the forest'],
  [20, 'the desert'],
  [30, 'the sea'],
  [40, 'the mountains'],
  [50, 'space'],
  [60, 'the city'],
  [130, 'the forest'],
])('the ten pipes from %i stand in %s', (score, name) => {
  expect([sceneAt(score).name, sceneAt(score + 9).name]).toEqual([name, name]);
});

test('scenes differ in their glyphs as well as in their colour', () => {
  const kinds = (pick) => new Set(SCENES.map((scene) => String(pick(scene)))).size;
  expect(kinds(({ ink }) => ink)).toBe(6);
  expect(kinds(({ background }) => background[0].rows)).toBe(6);
  expect(kinds(({ background }) => background[1].rows)).toBe(6);
  expect(kinds(({ foreground }) => foreground[1].rows)).toBe(6);
});

test.each(SCENES)(
  'each layer of $name is a rectangle of ASCII, so it repeats with no seam',
  (scene) => {
    for (const { rows } of [...scene.background, ...scene.foreground]) {
      expect(new Set(rows.map(({ length }) => length)).size).toBe(1);
      expect(rows.join('')).toMatch(/^[ -~]+$/);
    }
  },
);

test.each(SCENES)('the skyline of $name stands on the ground, below its sky', ({ background }) => {
  const [sky, skyline] = background.map(({ top, rows }) => ({
    top,
    bottom: top + rows.length * GLYPH.height,
  }));
  expect(skyline!.bottom).toBe(GROUND);
  expect(sky!.bottom).toBeLessThanOrEqual(skyline!.top);
});
