import links from '../fixtures/links-1.json' with { type: 'json' };
import { expect, test } from './fixtures';
import { GAMES } from './games';
import type { Player } from './player';

/** Whatever is off the screen, too small to tap, or on top of the board. */
function faults({ page }: Player) {
  return page.evaluate(() => {
    const stage = document.querySelector('.stage')!;
    const board = stage.getBoundingClientRect();
    return [
      stage,
      ...document.querySelectorAll('.play :is(button, input, p:not(.spoken))'),
    ].flatMap((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const outside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      const small = element.tagName === 'BUTTON' && Math.min(width, height) < 44;
      const covers =
        !stage.contains(element) &&
        left < board.right - 1 &&
        right > board.left + 1 &&
        top < board.bottom - 1 &&
        bottom > board.top + 1;
      return width > 0 && (outside || small || covers) ? [element.outerHTML] : [];
    });
  });
}

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [320, 568],
] as const) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: 'reduce' });

    for (const { id, seed, start, end } of GAMES) {
      test(`the board and every control of ${id} are on screen`, async ({ player }) => {
        await player.open(`#/${id}?seed=${seed}`);
        expect(await faults(player)).toEqual([]);
        await player.press(...start);
        expect(await faults(player)).toEqual([]);
        await player.press('p');
        expect(await faults(player)).toEqual([]);
        await player.press('p');
        await end(player);
        expect(await player.phase()).toBe('over');
        expect(await faults(player)).toEqual([]);
      });
    }

    test('so they are in replays, and in the challenges that follow', async ({ player, page }) => {
      for (const { code, steps } of links) {
        await player.open(`#/replay/${code}`);
        await page.getByRole('slider').fill(String(steps));
        expect(await faults(player)).toEqual([]);
        await player.button('Beat this').tap();
        await player.button('Watch').waitFor();
        expect(await faults(player)).toEqual([]);
      }
    });

    test('the Snake board is square and fills the shorter side', async ({ player, page }) => {
      await player.open('#/snake');
      const board = (await page.locator('.board').boundingBox())!;
      expect(board.width).toBeCloseTo(board.height, 0);
      expect(board.width).toBeGreaterThanOrEqual(Math.min(width, height) - 13);
    });
  });
}
