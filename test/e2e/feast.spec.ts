import { expect, test } from './fixtures';

test('a run is played to its end by touch', async ({ player }) => {
  await player.open('#/feast?seed=689');
  await player.swipe('up');
  await player.wait(180 * 3);
  await player.sees('Length 2 +7');
  await player.wait(180 * 3);
  const corner = (await player.text('Length 5 +4').boundingBox())!;
  expect(Math.max(corner.x, corner.y)).toBeLessThan(20);
  for (const way of ['left', 'down', 'right'] as const) await player.swipe(way);
  await player.wait(180 * 3 + 80);
  await player.sees('You ran into yourself');
  await player.sees('Final score 7');
});

test('a rock stops the snake with a bump, and lets it go when turned', async ({ player, page }) => {
  await player.open('#/feast?seed=8&rocks=on');
  await player.swipe('up');
  await player.wait(180);
  await player.wait(5000);
  expect(await player.find()).toEqual([9, 10]);
  await expect(page.locator('.head')).toHaveCSS('animation-name', 'bump');
  await player.swipe('right');
  expect(await player.find()).toEqual([9, 11]);
});
