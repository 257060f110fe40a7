import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/chromium';
import { expect, test } from './fixtures';
import { GAMES, WAYS } from './games';
import { Player } from './player';
import { FRIENDS_LINK, SUNDAY } from './week';

test.use({ serviceWorkers: 'allow' });

test('the app is installable from a sub-path, and all that its manifest names is there', async ({
  site,
}, info) => {
  // Chromium installs only from a lasting profile.
  const context = await chromium.launchPersistentContext(
    info.outputPath('profile'),
    launchOptions(),
  );
  const { page, cdp } = await Player.at(await context.newPage(), site.url);
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);

  const { errors, data } = await cdp.send('Page.getAppManifest');
  const { icons, screenshots, shortcuts } = JSON.parse(data!);
  expect(errors).toEqual([]);
  expect(shortcuts.map(({ url }) => url.split('?')[0]).sort()).toEqual(
    GAMES.map(({ id }) => `./#/${id}`).sort(),
  );
  for (const { src, sizes } of [
    ...icons,
    ...screenshots,
    { src: 'icons/apple-180.png', sizes: '180x180' },
  ]) {
    const png = await (await context.request.get(site.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await context.close();
});

test('after one visit to the menu, a new tab plays every game with the server stopped', async ({
  player,
  site,
}) => {
  await player.open('');
  await player.sees('Ready to play offline.');
  await player.reload();
  await expect(player.text('Ready to play offline.')).toHaveCount(0);
  await site.stop();
  await player.page.close();

  const offline = await player.newTab();
  for (const { seeded, start, end } of WAYS) {
    await offline.open(`?from=home${seeded}`);
    await offline.press(...start);
    await end(offline);
    await expect(
      offline.button(/^(Play again|Next round|Restart|Keep trying)$/).first(),
    ).toBeVisible();
  }
  for (const { seeded } of WAYS) {
    await offline.open(`${seeded}&autopilot=on`);
    await offline.sees('The computer is playing');
  }
  await offline.page.clock.setSystemTime(SUNDAY);
  await offline.open(FRIENDS_LINK);
  await offline.button('Add friend').tap();
  await offline.open('#/friends');
  await expect(offline.page.getByRole('table', { name: 'Points' })).toContainText('Zoë');
  await offline.open('#/editor');
  await offline.button('Play').tap();
  await offline.sees('Steps 0');
  // Both weights load, and so do the accents.
  const fonts = await offline.page.evaluate(() =>
    Promise.all([...document.fonts].map(async (font) => (await font.load()).status)),
  );
  expect(fonts).toEqual(['loaded', 'loaded']);
});

test('over plain HTTP, with no service worker, the app still plays', async ({ site }) => {
  const options = launchOptions();
  options.args.push('--host-resolver-rules=MAP arcade.test 127.0.0.1', '--no-proxy-server');
  const browser = await chromium.launch(options);
  const player = await Player.at(
    await browser.newPage(),
    site.url.replace('127.0.0.1', 'arcade.test'),
  );
  await player.open('#/bird');
  expect(await player.page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await player.press('0', '0', '0');
  await player.sees('Final score 0');
  await browser.close();
});
