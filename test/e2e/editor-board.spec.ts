// Fingers, the mouse and the keyboard on the editor's board.
import { EMPTY_ROOM } from '../../src/games/maze/editor/edits';
import { centreOf, field, LARGEST, openWith, rowOf } from './editing';
import { DESKTOP, expect, test } from './fixtures';
import type { Player } from './player';

const cellPx = async (player: Player) =>
  (await centreOf(player, 0, 1))[0] - (await centreOf(player, 0, 0))[0];

/** Moves the first finger through these points. */
async function stroke(player: Player, ...points: (readonly [number, number])[]) {
  await player.down(...points[0]!);
  for (const [at, [x, y]] of points.slice(1).entries())
    await player.move([0, x - points[at]![0], y - points[at]![1]]);
  await player.up();
}

test('a stroke that leaves the board and comes back paints only under the finger', async ({
  player,
}) => {
  await player.open('#/editor');
  const [from, to] = [await centreOf(player, 9, 2), await centreOf(player, 9, 8)];
  await stroke(player, from, [from[0], from[1] + 90], [to[0], to[1] + 90], to);
  expect(await rowOf(player, 9)).toBe('#.#.....#.#');
});

test('a dragged exit leaves the walls', async ({ player, page }) => {
  await player.open('#/editor');
  await page.getByRole('radio', { name: 'exit' }).tap();
  const cells = [centreOf(player, 0, 2), centreOf(player, 0, 7), centreOf(player, 1, 7)];
  await stroke(player, ...(await Promise.all(cells)));
  expect([await rowOf(player, 0), await rowOf(player, 1)]).toEqual(['###########', '#......$..#']);
});

test('a finger paints while a thumb rests beside the board', async ({ player, page }) => {
  await openWith(player, LARGEST);
  const frame = (await page.getByRole('application').boundingBox())!;
  for (const [row, y] of [
    [3, 25],
    [6, frame.y + frame.height - 20],
  ]) {
    await player.down(40, y, 1);
    await stroke(player, await centreOf(player, row, 10), await centreOf(player, row, 30));
    await player.up(1);
    expect(await rowOf(player, row)).toMatch(/^\.{10}#{21}\.+$/);
  }
});

test('two fingers zoom and pan 80 x 40 without painting, and one then paints a cell', async ({
  player,
  page,
}) => {
  await openWith(player, LARGEST);
  const [x, y] = await centreOf(player, 10, 60);
  await player.down(x - 10, y, 0);
  await player.drag('left', 5);
  await player.down(x + 15, y, 1);
  for (let move = 0; move < 5; move++) await player.move([0, -15, 0], [1, 15, 0]);
  for (let move = 0; move < 5; move++) await player.move([0, -20, 10], [1, -20, 10]);
  await player.up(1);
  await player.drag('down', 60);
  await player.up(0);
  await expect(field(player)).toHaveValue(LARGEST);
  expect(await cellPx(player)).toBeGreaterThan(24);
  expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);

  await player.tapAt(x - 100, y + 50);
  expect(await rowOf(player, 10)).toBe('.'.repeat(60) + '#' + '.'.repeat(19));
});

test('a stroke from the left column cancels its touchstart, standing in for iOS', async ({
  player,
  page,
}) => {
  await openWith(player, LARGEST);
  await page.evaluate(`addEventListener('touchstart', (e) => (claimed = e.defaultPrevented))`);
  await stroke(player, await centreOf(player, 2, 0), await centreOf(player, 2, 9));
  expect(await page.evaluate('claimed')).toBe(true);
  expect(await rowOf(player, 2)).toMatch(/^#{10}\./);
});

for (const [width, height] of [
  [375, 553],
  [360, 640],
] as const) {
  test(`the footer covers neither the glyph's meaning nor the size buttons at ${width} x ${height}`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.open('#/editor');
    const footer = (await page.locator('footer').boundingBox())!;
    const sizeButtons = await player.button(/^(More|Fewer) (columns|rows)$/).all();
    expect(sizeButtons).toHaveLength(4);
    for (const part of [page.locator('.meaning'), ...sizeButtons]) {
      await expect(part).toBeInViewport({ ratio: 1 });
      const box = (await part.boundingBox())!;
      expect(box.y + box.height).toBeLessThanOrEqual(footer.y);
    }
  });
}

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('Ctrl and the wheel zoom at the pointer, and the wheel pans', async ({ player, page }) => {
    await openWith(player, LARGEST);
    const [[x, y], before] = [await centreOf(player, 20, 60), await cellPx(player)];
    await page.mouse.move(x, y);
    await page.keyboard.down('Control');
    for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(() => cellPx(player)).toBeGreaterThan(3 * before);
    await page.mouse.wheel(0, 100);
    await expect.poll(async () => (await centreOf(player, 20, 60))[1]).toBeLessThan(y - 90);
    await page.mouse.click(x, y - 100);
    expect((await rowOf(player, 20))!.indexOf('#')).toBe(60);
  });

  test('Ctrl+Z and Cmd+Z undo, with Shift redo, after a click on blank page and in Cyrillic', async ({
    player,
    page,
  }) => {
    await player.open('#/editor');
    await page.mouse.click(...(await centreOf(player, 1, 1)));
    await page.mouse.click(2, 2);
    for (const command of ['Control', 'Meta']) {
      await player.press(`${command}+z`);
      await expect(field(player)).toHaveValue(EMPTY_ROOM);
      await player.press(`${command}+Shift+Z`);
      expect(await rowOf(player, 1)).toBe('##........#');
    }
    const CTRL = 2;
    const key = { type: 'keyDown', key: 'я', code: 'KeyZ', modifiers: CTRL } as const;
    await player.cdp.send('Input.dispatchKeyEvent', key);
    await expect(field(player)).toHaveValue(EMPTY_ROOM);
  });
});
