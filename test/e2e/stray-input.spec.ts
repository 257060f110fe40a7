// A touch or a key does only what the player meant. Double taps have a file of their own.
import { DESKTOP, expect, test } from './fixtures';
import { GAMES } from './games';
import { type Player, settingsOf } from './player';

async function centreOf(player: Player, name: string) {
  const { x, y, width, height } = (await player.button(name).boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

async function tapOn(player: Player, at: readonly [number, number], forMs: number) {
  for (let time = 0; time < forMs; time += 125) {
    await player.tapAt(...at);
    await player.wait(125);
  }
}

async function untilOver(player: Player) {
  while ((await player.phase()) !== 'over') await player.wait(100);
}

test('Flappy stays paused under someone who taps on (a stand-in for lost focus)', async ({
  player,
  page,
}) => {
  await player.open('#/flappy');
  await player.press('Space', 'p');
  const newGame = await centreOf(player, 'New game');
  await player.tap('New game');
  await player.wait(400);
  await tapOn(player, newGame, 250);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const stored = await player.stored();
  await tapOn(player, newGame, 2000);
  expect([await player.phase(), await player.stored()]).toEqual(['paused', stored]);
  await player.wait(1000);
  await player.tap('Resume');
  await player.sees('3');
});

test('the result of a Duel stays while the winner taps on at the pad', async ({ player }) => {
  await player.store(settingsOf({ pad: true }));
  await player.open('#/duel?seed=1');
  await player.press(...GAMES.find(({ id }) => id === 'duel')!.start, 'w', 'a', 'w', 'ArrowDown');
  await untilOver(player);
  await tapOn(player, await centreOf(player, 'Next round'), 750);
  expect(await player.phase()).toBe('over');
  await player.wait(400);
  await player.tap('Next round');
  expect(await player.phase()).toBe('ready');
});

test("Next round and Menu answer while a friend's finger rests on the glass", async ({
  player,
}) => {
  const { start, end } = GAMES.find(({ id }) => id === 'duel')!;
  await player.open('#/duel?seed=1');
  await player.down(100, 150, 1);
  await player.press(...start);
  await end(player);
  await player.tap('Next round');
  expect(await player.phase()).toBe('ready');
  await player.wait(400);
  await player.tap('Menu');
  await player.seesMenu();
});

test('a finger that rests on a button does not press it, and one that taps does so once', async ({
  player,
}) => {
  await player.open('#/snake');
  await player.down(...(await centreOf(player, 'Menu')), 1);
  await player.tap('Options');
  await player.wait(400);
  await player.tap('size medium');
  await player.up(1);
  await player.tap('pace normal');
  await expect(player.page.locator('.option')).toContainText(['large', 'fast']);
});

test.describe('with a keyboard', () => {
  test.use(DESKTOP);

  test('Space held through a crash leaves the result, and Up plays again', async ({
    player,
    page,
  }) => {
    await player.open('#/flappy?seed=1');
    await page.keyboard.down('Space');
    await player.wait(6000);
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    expect(await player.phase()).toBe('over');
    await player.press('ArrowUp');
    expect(await player.phase()).toBe('ready');
  });
});

test('a fresh tap on the field plays Flappy again', async ({ player }) => {
  await player.open('#/flappy?seed=1');
  await player.press('Space');
  await untilOver(player);
  await player.wait(400);
  await player.tapAt(200, 300);
  await expect.poll(player.phase).toBe('ready');
});

test('a quick restart, a first swipe and quick flaps all count', async ({ player }) => {
  await player.open('#/snake?seed=1');
  await player.press('w');
  await untilOver(player);
  await player.wait(400);
  const again = await centreOf(player, 'Play again');
  await player.tapAt(...again);
  await player.swipe('up', ...again);
  expect(await player.phase()).toBe('playing');

  await player.open('#/bird?seed=1');
  for (let flap = 0; flap < 3; flap++) await player.tap('Flap 1');
  expect(await player.savedMoves('bird')).toEqual(['BBB']);
});

test('a press that slides on Options is no swipe', async ({ player }) => {
  await player.open('#/snake');
  await player.press('w');
  await player.wait(180);
  await player.press('p');
  await player.tap('New game');
  await player.wait(400);
  const stored = await player.stored();
  await player.down(...(await centreOf(player, 'Options')));
  await player.drag('down', 18);
  await player.up();
  await player.wait(400);
  expect(await player.stored()).toEqual(stored);
});

test("a swipe from the edge turns, and its start is kept from the system's Back (iOS)", async ({
  player,
  page,
}) => {
  await player.open('#/snake?seed=7');
  await page.evaluate(`addEventListener('touchstart', (e) => (window.kept = e.defaultPrevented))`);
  await player.press('w');
  await player.wait(180);
  await player.swipe('right', 4, 600);
  await player.wait(180);
  expect([await page.evaluate('kept'), await player.find()]).toEqual([true, [9, 11]]);
});

for (const [address, key] of [
  ['#/snake?seed=7', 'w'],
  ['#/feathers?seed=1', '1'],
] as const) {
  test(`Android's Back pauses ${address} (a stand-in for its close request)`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(
      'window.CloseWatcher = class extends CloseWatcher { self = (window.watcher = this) }',
    );
    await player.open(address);
    await player.press(key);
    await page.evaluate('watcher.requestClose()');
    await player.sees('Paused');
  });
}

test('a game that was opened zoomed in can be pinched out of', async ({ player, page }) => {
  const scale = () => page.evaluate(() => visualViewport!.scale);
  await player.open('');
  await player.cdp.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  await page.evaluate(() => (location.hash = '#/snake'));
  await page.locator('[data-zoomed] .play').waitFor();
  await player.down(10, 100, 0);
  await player.down(180, 400, 1);
  for (let move = 0; move < 8; move++) await player.move([0, 9, 16], [1, -9, -16]);
  await expect.poll(scale).toBe(1);
});

test('Back from the menu leaves the app, and the menu keeps its place', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await player.open('');
  await page.locator('menu-screen').waitFor();
  for (const name of ['Snake', 'Feast', 'Flappy']) {
    const link = page.getByRole('link', { name, exact: true });
    await link.scrollIntoViewIfNeeded();
    const scroll = await page.evaluate('scrollY');
    await link.tap();
    await player.wait(400);
    await player.button('Menu').tap();
    await player.wait(400);
    await expect(link).toBeFocused();
    expect(await page.evaluate('scrollY')).toBe(scroll);
  }
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});
