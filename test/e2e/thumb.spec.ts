import { DESKTOP, expect, test } from './fixtures';

test.beforeEach(({ player }) => player.open('#/snake?seed=7'));

test('the hint goes after three turns', async ({ player, page }) => {
  for (const way of ['up', 'left', 'down'] as const) {
    await expect(page.locator('.zone')).toBeVisible();
    await player.swipe(way);
    await player.wait(180);
  }
  await expect(page.locator('.zone')).toBeHidden();
});

test('the swipe is taught until it has been made in three directions, and never again', async ({
  player,
  page,
}) => {
  const glyphs = page.locator('.zone [data-glyphs]');
  for (const ways of [
    ['up', 'left', 'up'],
    ['up', 'left', 'down'],
  ] as const) {
    await player.forget();
    await player.open('#/snake?seed=7');
    await expect(glyphs).toBeVisible();
    for (const way of ways) {
      await player.swipe(way);
      await player.wait(180);
    }
    await player.open('#/feast?seed=7');
    await player.sees('Swipe anywhere');
    await expect(glyphs).toHaveCount(ways[2] === 'down' ? 0 : 1);
  }
  await player.swipe('up');
  await expect.poll(player.phase).toBe('playing');
  await expect(page.locator('.zone')).toBeHidden();
});

test('Maze teaches the drag until the head has been dragged, which swipes do not show', async ({
  player,
  page,
}) => {
  const glyphs = page.locator('.zone [data-glyphs]');
  await player.open('#/maze?level=11&pace=turns');
  for (const way of ['up', 'left', 'up'] as const) await player.swipe(way, 195, 600);
  await player.open('#/maze?level=12&pace=turns');
  await expect(glyphs).toBeVisible();

  await player.forget();
  await player.open('#/maze?level=11&pace=turns');
  const { x, y, width, height } = (await page.locator('.stage .head').boundingBox())!;
  await player.down(x + width / 2, y + height / 2);
  for (const way of ['up', 'left'] as const) await player.drag(way, height);
  await player.up();
  await player.open('#/maze?level=12&pace=turns');
  await player.sees('Drag the head, or swipe');
  await expect(glyphs).toHaveCount(0);
});

test('a swipe is echoed where it was made', async ({ player, page }) => {
  await player.swipe('up', 100, 700);
  await expect(page.locator('.echo')).toHaveCSS('left', '100px');
  await expect(page.locator('.echo')).toHaveCSS('top', '680px');
});

test('Pause lies in the top corner, and a swipe that begins on it steers', async ({ player }) => {
  await player.swipe('up');
  await player.wait(180);
  const { x, y, width, height } = (await player.button('Pause').boundingBox())!;
  expect([y < 10, x + width > 380, width >= 44, height >= 44]).not.toContain(false);
  await player.swipe('left', x + width - 8, y + height / 2);
  await player.wait(180);
  expect([await player.phase(), await player.find()]).toEqual(['playing', [9, 9]]);
  await player.tap('Pause');
  await player.sees('Paused');
});

test('the pause screen mutes, for good', async ({ player, page }) => {
  await player.press('w', 'p');
  await player.tap('Mute');
  await expect(player.button('Unmute')).toBeVisible();
  expect(await player.phase()).toBe('paused');
  await player.open('#/settings');
  await expect(page.getByLabel('Sound')).not.toBeChecked();
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 820, height: 1180 } });

  test('the keys are shown once a keyboard is used', async ({ player, page }) => {
    await expect(page.locator('.keys')).toBeHidden();
    await player.press('w');
    await expect(page.locator('.keys')).toBeVisible();
  });

  test('typing in a field shows no keyboard, since one on the screen does that', async ({
    player,
    page,
  }) => {
    await player.open('#/editor');
    await page.getByLabel('Level text').press('x');
    await expect(page.locator('html')).not.toHaveAttribute('data-keyboard');
  });

  test('the board and the menu use the screen', async ({ player, page }) => {
    expect((await page.locator('.board').boundingBox())!.width).toBeGreaterThan(780);
    await player.open('');
    const { y, height } = (await player.button('Settings').boundingBox())!;
    expect(y + height).toBeGreaterThan(1100);
    expect(y + height).toBeLessThanOrEqual(1180);
  });
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('the keys are shown, beside a board that uses the screen', async ({ page }) => {
    await expect(page.locator('.keys')).toHaveText('P pause Esc menu', { useInnerText: true });
    expect((await page.locator('.board').boundingBox())!.height).toBeGreaterThan(740);
  });
});

test('where Pause was, a second tap neither presses Mute nor takes the focus', async ({
  player,
}) => {
  await player.swipe('up');
  const { x, y } = (await player.button('Pause').boundingBox())!;
  await player.tapAt(x + 20, y + 20);
  await player.tapAt(x + 20, y + 20);
  await expect(player.button('Resume')).toBeFocused();
  await expect(player.button('Mute')).toBeVisible();
});

test('a tap that comes too late for Pause leaves the result', async ({ player }) => {
  await player.swipe('up');
  const { x, y } = (await player.button('Pause').boundingBox())!;
  await player.wait(4000);
  await player.tapAt(x + 20, y + 20);
  await player.sees('Final score 0');
});
