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
