import { COUNT_WAKES, holdings, playAndLeave, RESTS } from '../tools/upkeep';
import { expect, test } from './fixtures';

test('Snake is playable with nothing but the page', async ({ player, page }) => {
  await page.route(/\/assets\//, (route) => route.abort());
  await player.open('#/snake?seed=1');
  await player.swipe('up');
  await player.wait(180);
  expect(await player.find()).toEqual([9, 10]);
});

test("the top of the page asks for all of the menu's files, and only for the menu", async ({
  player,
  page,
  site,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => request.url().includes('/assets/') && asked.push(request.url()));
  await player.open('#/snake');
  expect(asked).toEqual([]);
  await player.open('');
  const needed = asked.splice(0).sort();
  expect(needed).toContainEqual(expect.stringContaining('menu-screen'));

  const [top] = (await (await fetch(site.url)).text()).split('<style>');
  await page.route(site.url, (route) => route.fulfill({ contentType: 'text/html', body: top }));
  await page.reload();
  await expect.poll(() => asked.toSorted()).toEqual(needed);
});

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
  await playAndLeave(player, 10);
  const before = await holdings(player);
  await playAndLeave(player, 20);
  await expect.poll(async () => (await holdings(player)).nodes).toBeLessThanOrEqual(before.nodes);
  await expect
    .poll(async () => (await holdings(player)).listeners)
    .toBeLessThanOrEqual(before.listeners);
});
