// Seed 0 has a star in column 5 of row 1, and an obstacle in column 7 down to row 2.
import { expect, test } from './fixtures';
import type { Player } from './player';

const COURSE = '#/feathers?seed=0';

async function centreOf({ page }: Player, selector: string) {
  const box = (await page.locator(selector).boundingBox())!;
  return [box.x + box.width / 2, box.y + box.height / 2] as const;
}

/** Taps each flap's ring as a thumb would, a little off its middle. */
async function sketch(player: Player, flaps: string) {
  for (const flap of flaps) {
    const [x, y] = await centreOf(player, `.ring[data-text="${flap}"]`);
    await player.tapAt(x + 8, y - 8);
    await player.wait(400);
  }
}

const sketched = ({ page }: Player) =>
  page.locator('.flap.sketch').evaluateAll((all) => all.map((one) => one.dataset.text).join(''));

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('taps draw a route that lights its stars, and fly nothing', async ({ player, page }) => {
    await player.open(COURSE);
    const rows = await player.rows();
    await sketch(player, '21');
    await player.sees('The sketch takes 1 star.');
    await expect(page.locator('.hand b:not(.spent)')).toHaveText(['3', '4']);
    await expect(page.locator('.glow')).toHaveCount(1);
    await expect(player.button('Flap 2')).toHaveAttribute('title', 'sketched');
    expect([await player.rows(), await player.phase()]).toEqual([rows, 'ready']);
    expect(Object.keys(await player.stored()).join()).not.toMatch(/saved/);
  });

  test('a leg that would crash shows it, and an earlier point rubs out', async ({
    player,
    page,
  }) => {
    await player.open(COURSE);
    await sketch(player, '213');
    await player.sees('The sketch crashes.');
    await expect(page.locator('.overlay .crash')).toHaveCount(1);
    await expect(page.locator('.ring')).toHaveCount(0);
    await player.tapAt(...(await centreOf(player, '.flap[data-text="2"]')));
    await expect.poll(() => sketched(player)).toBe('2');
    await player.wait(400);
    await player.tap('Rub out');
    await expect.poll(() => sketched(player)).toBe('');
  });

  test('each flap that lands at the ceiling can be chosen', async ({ player }) => {
    await player.open(COURSE);
    await sketch(player, '4');
    for (const flap of '123') {
      await sketch(player, flap);
      expect(await sketched(player)).toBe(`4${flap}`);
      await player.press('ArrowLeft');
    }
  });

  test('a finger may slide to another ring, and a double tap draws once', async ({ player }) => {
    await player.open(COURSE);
    const [[x, from], [, to]] = [
      await centreOf(player, '.ring[data-text="1"]'),
      await centreOf(player, '.ring[data-text="3"]'),
    ];
    await player.down(x, from);
    await player.move([0, 0, to - from]);
    await player.up();
    await player.tapAt(x, to);
    await expect.poll(() => sketched(player)).toBe('3');
  });

  test('a sketch ends at the edge of the screen, with every sign whole', async ({
    player,
    page,
  }) => {
    await player.open(COURSE);
    const board = (await page.locator('text-grid .board').boundingBox())!;
    for (const flap of '004003102') {
      for (const sign of await page.locator('.overlay i').all()) {
        const { x, y, width, height } = (await sign.boundingBox())!;
        const margins = [x - board.x, board.x + board.width - x - width];
        margins.push(y - board.y, board.y + board.height - y - height);
        expect(Math.min(...margins)).toBeGreaterThan(-1);
      }
      await sketch(player, flap);
    }
    expect(await sketched(player)).toBe('004003102');
    await expect(page.locator('.ring')).toHaveCount(0);
  });
});

test('its first flap keeps the rest of a sketch, and another rubs it out', async ({ player }) => {
  await player.open(COURSE);
  await sketch(player, '004');
  await player.tap('Flap 0');
  await expect.poll(() => sketched(player)).toBe('04');
  await player.tap('Flap 1');
  await player.sees('Turn 3 of 30');
  expect(await sketched(player)).toBe('');
  await expect(player.text(/assisted/i)).toHaveCount(0);
});

test('a sketch outlasts a reload and a pause, also on a random course', async ({ player }) => {
  await player.open('#/feathers?course=wind');
  const rows = await player.rows();
  await sketch(player, '10');
  await player.reload();
  expect([await player.rows(), await sketched(player)]).toEqual([rows, '10']);
  await player.press('1', 'p');
  await player.reload();
  await player.press('p');
  await expect.poll(() => sketched(player)).toBe('0');
});

test('the arrows sketch and are heard, and digits fly with Shift too', async ({ player, page }) => {
  const heard = page.getByRole('status');
  await player.open(COURSE);
  await player.press('ArrowUp', 'ArrowUp');
  await expect(heard).toContainText('2 would reach height 8.');
  await player.press('ArrowRight', 'ArrowDown');
  await expect(heard).toContainText('1 would reach height 9, with 1 star.');
  await player.press('ArrowRight');
  await expect(heard).toContainText('From its end: Height 9. In 2, gap 1 to 7.');
  await player.press('ArrowLeft', 'Shift+Digit2');
  await player.sees('Turn 2 of 30');
  await player.button('Point lower').dispatchEvent('click');
  await player.button('Add to sketch').dispatchEvent('click');
  await expect.poll(() => sketched(player)).toBe('0');
});
