import { COUNT_WAKES, holdings, playAndLeave, RESTS } from '../tools/upkeep';
import { expect, test } from './fixtures';
import { GAMES } from './games';

for (const [name, [address, ...keys]] of Object.entries(RESTS)) {
  test(`no timer or frame runs: ${name}`, async ({ player, page }) => {
    await page.addInitScript(COUNT_WAKES);
    await player.open(address);
    await player.press(...keys);
    await player.wait(60_000);
    expect(await page.evaluate('wakes')).toBe(0);
  });
}

test('they do run in play', async ({ player, page }) => {
  await page.addInitScript(COUNT_WAKES);
  await player.open('#/snake');
  await player.press('w');
  await player.wait(180 * 3);
  expect(await page.evaluate('wakes')).toBe(3);
});

test('games that were left leave no listeners or nodes behind', async ({ player }) => {
  // Sounds end by the real clock, and hold a listener until then.
  const data = { theme: 'system', sound: false, vibration: true, pad: false };
  await player.store({ 'ascii-arcade/settings': { format: 1, data } });
  await player.open('');
  await playAndLeave(player, 2 * GAMES.length);
  const before = await holdings(player);
  await playAndLeave(player, 3 * GAMES.length);
  await expect.poll(async () => (await holdings(player)).nodes).toBeLessThanOrEqual(before.nodes);
  await expect
    .poll(async () => (await holdings(player)).listeners)
    .toBeLessThanOrEqual(before.listeners);
});

test('the menu lists storage once for each change, and not for each drawing', async ({
  player,
  page,
}) => {
  await page.addInitScript(`{ const { keys } = Object; window.listings = 0;
    Object.keys = (object) => { listings += object === localStorage; return keys(object); } }`);
  await player.open('');
  await player.seesMenu();
  const listingsDuring = (event: string) =>
    page.evaluate(async (event) => {
      const before = window.listings;
      dispatchEvent(new Event(event));
      await document.querySelector('menu-screen').updateComplete;
      return window.listings - before;
    }, event);
  // Gaining the focus counts as a change, since a frozen tab may have missed one.
  expect([await listingsDuring('beforeinstallprompt'), await listingsDuring('focus')]).toEqual([
    0, 1,
  ]);
});

test('a step draws the panel only if its words have changed', async ({ player, page }) => {
  // With this seed, the food lies straight above the snake.
  await player.open('#/snake?seed=20260705');
  await player.press('w');
  await player.wait(180);
  await page.evaluate(`{ const { cabinet } = document.querySelector('play-screen'), { offers } = cabinet;
    window.drawings = 0; cabinet.offers = (scene) => { drawings++; return offers(scene); } }`);
  const seen = [];
  while (!(await player.text('Score 10').count())) {
    seen.push(await page.evaluate('drawings'));
    await player.wait(180);
  }
  expect([seen.length > 1, Math.max(...seen), await page.evaluate('drawings')]).toEqual([
    true,
    0,
    1,
  ]);
});
