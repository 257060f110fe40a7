import { COUNT_WAKES } from '../tools/upkeep';
import { DESKTOP, expect, test } from './fixtures';
import { GAMES } from './games';
import type { Player } from './player';

test.use(DESKTOP);

const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  next: 5,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const FRAME = 17;

/** Plugs in a stand-in for a gamepad, and waits until the app reads it. */
async function plugIn(player: Player, mapping = 'standard') {
  const index = await player.page.evaluate((mapping) => {
    const pads = (window.pads ??= []);
    window.reads = 0;
    navigator.getGamepads = () => (window.reads++, pads);
    pads.push({ index: pads.length, mapping, axes: [0, 0], buttons: [] });
    dispatchEvent(new Event('gamepadconnected'));
    return pads.length - 1;
  }, mapping);
  await expect
    .poll(() => player.wait(FRAME).then(() => player.page.evaluate('reads')))
    .toBeGreaterThan(0);
  const set = async (change: string) => {
    await player.page.evaluate(`pads[${index}]${change}`);
    await player.wait(FRAME);
  };
  return {
    async press(...names: (keyof typeof BUTTONS)[]) {
      for (const name of names) {
        await set(`.buttons[${BUTTONS[name]}] = { pressed: true }`);
        await set('.buttons = []');
      }
    },
    tilt: (x: number, y: number) => set(`.axes = [${x}, ${y}]`),
    unplug: () => set(` = null; dispatchEvent(new Event('gamepaddisconnected'))`),
  };
}

test.describe('with stand-ins for gamepads', () => {
  test('in Feathers the d-pad chooses a flap, A and X fly it, and Y undoes', async ({ player }) => {
    await player.open('#/feathers?seed=0');
    const pad = await plugIn(player);
    await pad.press('right', 'x', 'right', 'right');
    await expect(player.page.getByRole('status')).toContainText('2 would reach height 6.');
    await expect(player.page.locator('.ring.chosen')).toHaveAttribute('data-text', '2');
    await pad.press('a');
    expect(await player.savedMoves('feathers')).toEqual(['AC']);
    await pad.press('y');
    await player.sees('Turn 2 of 30');
    await pad.press('left', 'a');
    expect(await player.savedMoves('feathers')).toEqual(['AB']);
  });

  test('the d-pad and the stick steer, Start pauses and A resumes', async ({ player }) => {
    await player.open('#/snake?seed=7');
    const pad = await plugIn(player);
    await pad.press('up');
    await expect(player.page.locator('.zone')).toHaveText('D-pad to turn', { useInnerText: true });
    await pad.tilt(0.9, 0.2);
    await player.wait(330);
    expect(await player.find()).toEqual([9, 11]);
    await pad.press('start');
    await player.sees('Paused');
    await pad.press('a');
    await player.sees('3');
  });

  test('the menu leads to a game, whose options can be reached, and B leads back', async ({
    player,
    page,
  }) => {
    await player.open('');
    await page.locator('menu-screen main').waitFor();
    const pad = await plugIn(player);
    await pad.press('down', 'right');
    await expect(player.card('Feathers').getByRole('button', { name: 'More' })).toBeFocused();
    await pad.press('right', 'right', 'right', 'up', 'up', 'up');
    await expect(page.getByRole('link', { name: 'Feast', exact: true })).toBeFocused();
    await pad.press('a');
    await page.locator('.play').waitFor();
    await pad.press('next', 'a');
    await expect(player.button('size medium')).toBeFocused();
    await pad.press('a');
    await expect(player.button('size large')).toBeFocused();
    await pad.press('b');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await pad.press('b');
    await player.seesMenu();
  });

  test('ASCII Bird is played by choosing a button, one turn for each press', async ({ player }) => {
    await player.open('#/bird?seed=1');
    const pad = await plugIn(player);
    const [row] = await player.find();
    await pad.press('right', 'right', 'right');
    await expect(player.button('Flap 2')).toBeFocused();
    await pad.press('a');
    expect((await player.find())[0]).toBe(row - 2);
    await expect(player.button('Flap 2')).toBeFocused();
  });

  test('Rooms is chosen on the start screen, and steered', async ({ player }) => {
    await player.open('#/snake');
    const pad = await plugIn(player);
    await pad.press('next');
    await expect(player.button('Rooms')).toBeFocused();
    await pad.press('a');
    await player.sees('Room 1');
    await player.wait(400);
    const [row, column] = await player.find();
    await pad.press('up');
    await player.wait(180);
    expect(await player.find()).toEqual([row - 1, column]);
  });

  test('Gauntlet is flown by choosing a button', async ({ player }) => {
    await player.open('#/bird?gauntlet=on');
    const pad = await plugIn(player);
    await pad.press('right', 'right', 'right', 'a');
    expect(await player.savedMoves('bird')).toEqual(['C']);
  });

  test('the d-pad chooses a rival, and B leads back', async ({ player }) => {
    await player.open('#/duel');
    const pad = await plugIn(player);
    await pad.press('up', 'up', 'left', 'down');
    await expect(player.button(/^Mamba/)).toBeFocused();
    await pad.press('a');
    await player.sees('Mamba length 2');
    await player.wait(400);
    await pad.press('b');
    await player.seesMenu();
  });

  test('the chosen flap is kept through a pause', async ({ player }) => {
    await player.open('#/bird?seed=1');
    const pad = await plugIn(player);
    await pad.press('right', 'right', 'a', 'start');
    await expect(player.button('Resume')).toBeFocused();
    await pad.press('a');
    await expect(player.button('Flap 1')).toBeFocused();
  });

  test('A flaps in Flappy, and plays again', async ({ player }) => {
    await player.open('#/flappy?seed=1');
    const pad = await plugIn(player);
    await pad.press('a');
    await player.wait(6000);
    await player.sees('Final score 0');
    await pad.press('a');
    expect(await player.phase()).toBe('ready');
  });

  test('two play Duel, each with a snake of their own', async ({ player, page }) => {
    await player.open('#/duel?seed=1');
    const [green, blue] = [await plugIn(player), await plugIn(player)];
    await green.press('a', 'a', 'up');
    await blue.press('up');
    expect(await player.phase()).toBe('countdown');
    await green.press('up');
    await blue.press('down');
    await expect(page.locator('.green.head')).toHaveClass(/to-n/);
    await expect(page.locator('.blue.head')).toHaveClass(/to-s/);
  });

  test('A says ready, and takes a seat for the match, whatever is listed between the pads', async ({
    player,
    page,
  }) => {
    await player.open('#/duel?seed=1582');
    const [blue, headset, green] = [
      await plugIn(player),
      await plugIn(player, ''),
      await plugIn(player),
    ];
    await headset.press('a');
    await green.press('a');
    await expect(page.locator('.seat.green')).toContainText('Ready');
    await blue.press('a');
    expect(await player.phase()).toBe('countdown');
    await GAMES.find(({ id }) => id === 'duel')!.end(player);
    await player.sees('Green 1, Blue 0');
    await blue.press('a', 'a');
    await expect(page.locator('.seat.blue')).toContainText('Ready');
    await expect(page.locator('.seat.green')).not.toContainText('Ready');
  });

  test('one that is unplugged pauses the game, and nothing polls after it', async ({
    player,
    page,
  }) => {
    await page.addInitScript(COUNT_WAKES);
    await player.open('#/snake?seed=7');
    const pad = await plugIn(player);
    await pad.press('up');
    await pad.unplug();
    await player.sees('Paused');
    await page.evaluate('wakes = 0');
    await player.wait(5000);
    expect(await page.evaluate('wakes')).toBe(0);
  });
});
