// One key map on every layout. A layout is a stand-in: each key is sent with its place and its letter.
import { DESKTOP, expect, test } from './fixtures';
import type { Player } from './player';

test.use(DESKTOP);

const [CTRL, CMD, SHIFT] = [2, 4, 8];
const type = ({ cdp }: Player, key: string, code: string, modifiers = 0) =>
  cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers });

const useLayout = ({ page }: Player, letters: Record<string, string>) =>
  page.addInitScript(
    `if (isSecureContext) navigator.keyboard.getLayoutMap = async () => new Map(${JSON.stringify(Object.entries(letters))})`,
  );

for (const [layout, letter, place] of [
  ['AZERTY', 'z', 'KeyW'],
  ['a Cyrillic layout', '\u044f', 'KeyZ'],
] as const) {
  test(`on ${layout} (a stand-in) Ctrl+Z and Cmd+Z undo, as the hint says`, async ({ player }) => {
    await player.open('#/maze?level=1&pace=turns');
    await type(player, letter, 'KeyW');
    await player.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    await player.sees('Steps 4');
    await expect(player.button('Undo')).toHaveAttribute('title', 'Undo (Ctrl+Z)');
    await type(player, letter, place, CTRL);
    await type(player, letter, place, CMD);
    await type(player, letter, place, CTRL + SHIFT);
    await player.sees('Steps 2');
  });
}

test("hints name the letters that are on the keys (stand-ins for Chromium's layouts)", async ({
  player,
}) => {
  await useLayout(player, { KeyW: 'z', KeyA: 'q' });
  await player.open('#/duel?rival=friend');
  await expect(player.page.locator('.seat.green')).toContainText('ZQSD when ready', {
    useInnerText: true,
  });

  // Colemak has R in the place of S, where it steers.
  await useLayout(player, { KeyS: 'r', KeyD: 's' });
  await player.open('#/maze?level=1&pace=turns');
  await player.press('ArrowRight');
  await expect(player.button('Restart')).not.toHaveAttribute('title');
});

test('Esc in a field leaves only the field', async ({ player, page }) => {
  await player.open('#/open');
  await page.getByRole('textbox').focus();
  await player.press('x', 'Escape');
  await expect(page.getByRole('textbox')).not.toBeFocused();
  await expect(page.getByRole('textbox')).toHaveValue('x');
});
