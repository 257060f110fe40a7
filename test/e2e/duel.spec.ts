import { expect, test } from './fixtures';
import { GAMES } from './games';

for (const [name, viewport, green, blue] of [
  ['portrait', { width: 390, height: 844 }, [200, 450], [200, 200]],
  ['landscape', { width: 844, height: 390 }, [400, 200], [700, 200]],
] as const) {
  test.describe(name, () => {
    test.use({ viewport });

    test('two fingers at once each turn their own snake, also when one strays', async ({
      player,
    }) => {
      await player.open('#/duel?seed=1');
      await player.swipe('down', ...green);
      await player.sees('Ready');
      await player.wait(3000);
      await player.swipe('up', ...blue);
      await player.wait(1500 + 180);
      expect([await player.find('@'), await player.find('&')]).toEqual([
        [14, 9],
        [5, 10],
      ]);

      await player.down(...green, 0);
      await player.down(...blue, 1);
      await player.move([0, 0, -60], [1, 0, 60]);
      await player.move([0, 60, 0], [1, -60, 0]);
      await player.move([0, 0, -60], [1, 0, 60]);
      await player.wait(180 * 3);
      expect([await player.find('@'), await player.find('&')]).toEqual([
        [12, 10],
        [7, 9],
      ]);
    });
  });
}

test("Blue's words face Blue", async ({ player, page }) => {
  await player.open('#/duel');
  await expect(page.locator('.seat.blue')).toHaveCSS('rotate', '180deg');
});

test('the end says who won and why, and the tally lasts until they leave', async ({
  player,
  page,
}) => {
  const { start, end } = GAMES.find(({ id }) => id === 'duel')!;
  // With this seed Green eats on its way to the collision.
  await player.open('#/duel?seed=1582');
  for (const wins of [1, 2]) {
    await player.press(...start);
    await end(player);
    await player.sees('Green wins');
    await player.sees('Head-on, and Green was longer');
    await player.sees(`Green ${wins}, Blue 0`);
    await player.tap('Play again');
  }

  await player.tap('Menu');
  await player.seesMenu();
  await page.evaluate(() => (location.hash = '#/duel?seed=1'));
  await expect(page.getByRole('group', { name: 'Green' })).toContainText('Length 2');
  await player.press(...start);
  await end(player);
  await player.sees('A draw');
  await player.sees('Green 0, Blue 0, drawn 1');
});
