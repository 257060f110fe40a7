import { expect, test } from './fixtures';
import { GAMES } from './games';
import type { Player } from './player';

const { start, end } = GAMES.find(({ id }) => id === 'duel')!;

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
  await player.open('#/duel?rival=friend');
  await expect(page.locator('.seat.blue')).toHaveCSS('rotate', '180deg');
});

test('the end says who won and why, and the tally lasts until they leave', async ({
  player,
  page,
}) => {
  // With this seed Green eats on its way to the collision.
  await player.open('#/duel?seed=1582');
  for (const wins of [1, 2]) {
    await player.press(...start);
    await end(player);
    await player.sees('Green wins');
    await player.sees('Head-on, and Green was longer');
    await player.sees(`Green ${wins}, Blue 0`);
    await player.tap('Next round');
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

test('a computer rival goes by its name, on the menu and when it wins', async ({ player }) => {
  await player.open('#/duel?size=small&rival=normal');
  await player.press('w');
  await player.wait(360);
  await player.press('Escape');
  await expect(player.card('Duel')).toContainText('Continue against Adder');
  await player.chooseIn('Duel', 'Resume');
  while ((await player.phase()) !== 'over') await player.wait(10_000);
  await player.sees('Adder wins');
  await expect(player.page.locator('.play')).not.toContainText('Blue');
  await expect(player.button('Play again')).toBeFocused();
});

test.describe('between the rounds of a match', () => {
  /** The tally, once another round has been drawn. */
  async function tallyAfterDraw(player: Player) {
    await player.press(...start);
    await end(player);
    return player.text(/^Green \d, Blue \d/).innerText();
  }

  test.beforeEach(async ({ player }) => {
    await player.open('#/duel?shape=square');
    expect(await tallyAfterDraw(player)).toBe('Green 0, Blue 0, drawn 1');
    await player.choose('Next round');
    await player.wait(400);
  });

  test('a change of pace is kept by the way back from the menu', async ({ player }) => {
    await player.stepOptions('pace normal');
    await player.press('Escape');
    await expect(player.card('Duel')).toContainText('Continue the match, 0 to 0');
    await player.link('Duel').tap();
    await player.wait(400);
    await player.reveal('New game');
    await expect(player.button('pace fast')).toBeVisible();
  });

  test('New game stays new after a step through all the rivals', async ({ player }) => {
    await player.choose('New game');
    await player.wait(400);
    await player.stepOptions('rival a friend', 'rival Noodle', 'rival Adder', 'rival Mamba');
    expect(await tallyAfterDraw(player)).toBe('Green 0, Blue 0, drawn 1');
  });
});
