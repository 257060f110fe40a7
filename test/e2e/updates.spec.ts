import { readFileSync } from 'node:fs';
import { checksum } from '../../src/core/checksum';
import { buildNextRelease, release } from '../tools/releases';
import { expect, test } from './fixtures';
import type { Player } from './player';

const NEXT = 'test-results/next-release';

test.describe.configure({ mode: 'default' });

test.beforeAll(() => buildNextRelease(NEXT));

function countLoads({ page }: Player) {
  const loads = { count: 0 };
  page.on('request', (request) => (loads.count += Number(request.isNavigationRequest())));
  return loads;
}

const fetchUpdate = ({ page }: Player) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((changed) => worker.addEventListener('statechange', changed));
  });

/** Settles once another worker has taken over the tab, and the tab has heard of it. */
const watchTakeOver = ({ page }: Player) =>
  page.evaluateHandle(() => ({
    done: new Promise((resolve) =>
      navigator.serviceWorker.addEventListener('controllerchange', () => resolve(true)),
    ),
  }));

/** The app asks for a reload in the task that decides on it, so this knows without waiting. */
const NOTE_RELOAD = `navigation.addEventListener('navigate', ({ navigationType }) => {
  if (navigationType === 'reload') window.isReloading = true;
})`;

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test.beforeEach(async ({ player, page }) => {
    await player.open('');
    await expect
      .poll(() => page.evaluate('navigator.serviceWorker.controller?.state'))
      .toBe('activated');
  });

  test('a release waits for the end of the run and for the result to be read', async ({
    player,
    site,
  }) => {
    await player.page.getByRole('link', { name: 'Snake', exact: true }).tap();
    await player.sees('Score 0');
    await player.press('w');
    site.release(NEXT);
    await fetchUpdate(player);
    await player.wait(6000);
    await player.sees(/^Final score/);
    expect(await release(player)).toBe(1);
    await player.press('Enter');
    await expect.poll(() => release(player)).toBe(2);
  });

  test('a release that has downloaded during a run arrives as the menu opens', async ({
    player,
    page,
    site,
  }) => {
    await player.open('#/bird');
    await page.clock.resume();
    await player.press('1');
    site.release(NEXT);
    await fetchUpdate(player);
    const loads = countLoads(player);
    await player.press('Escape');
    await expect.poll(() => release(player)).toBe(2);
    await player.seesMenu();
    expect(loads.count).toBe(1);
  });

  test('a release takes over during a run, so that the menu has nothing to wait for', async ({
    player,
    site,
  }) => {
    await player.open('#/bird');
    await player.press('1');
    const takeOver = await watchTakeOver(player);
    site.release(NEXT);
    await fetchUpdate(player);
    await takeOver.evaluate(({ done }) => done);
    await player.press('1');
    expect([await release(player), await player.find()]).toEqual([1, [2, 1]]);
  });

  test('a release that downloads while the menu lies untouched arrives at once', async ({
    player,
    site,
  }) => {
    await player.wait(60_000);
    site.release(NEXT);
    await fetchUpdate(player).catch(() => 'loading');
    await expect.poll(() => release(player)).toBe(2);
  });

  const RETURNS = {
    'to the menu': async (player: Player) => {
      await player.wait(2000);
      await player.button('Settings').tap();
      await player.sees('Theme');
      expect(await release(player)).toBe(1);
      await player.press('Escape');
    },
    'to the app': ({ page }: Player) =>
      page.evaluate(() => void document.dispatchEvent(new Event('visibilitychange'))),
  };

  for (const [where, comeBack] of Object.entries(RETURNS))
    test(`a release that takes over late waits for the next return ${where}`, async ({
      player,
      page,
      site,
    }) => {
      // A worker does not give way while it has a request to answer.
      const held = new Promise<() => void>((resolve) =>
        site.suffer((request, _, pass) =>
          request.url === '/assets/slow' ? resolve(pass) : pass(),
        ),
      );
      await page.evaluate(() => void fetch('assets/slow'));
      const answer = await held;
      await page.evaluate(NOTE_RELOAD);
      const takeOver = await watchTakeOver(player);
      site.release(NEXT);
      await fetchUpdate(player);
      await player.wait(3000);
      answer();
      await takeOver.evaluate(({ done }) => done);
      expect([await page.evaluate('window.isReloading'), await release(player)]).toEqual([
        undefined,
        1,
      ]);

      await comeBack(player);
      await expect.poll(() => release(player)).toBe(2);
    });

  test('a release that downloads under a finger on the menu waits for the next return', async ({
    player,
    page,
    site,
  }) => {
    await page.evaluate(NOTE_RELOAD);
    const takeOver = await watchTakeOver(player);
    await player.down(195, 30);
    site.release(NEXT);
    await fetchUpdate(player);
    await takeOver.evaluate(({ done }) => done);
    expect([await page.evaluate('window.isReloading'), await release(player)]).toEqual([
      undefined,
      1,
    ]);
    await player.up();

    await RETURNS['to the menu'](player);
    await expect.poll(() => release(player)).toBe(2);
  });

  test('a link from a newer release fetches that release, and keeps its address', async ({
    player,
    page,
    site,
  }) => {
    const address = `#/replay/9-later-${checksum('9-later')}`;
    await page.evaluate(() => (location.hash = '#/settings'));
    await player.sees('Theme');
    site.release(NEXT);
    await page.evaluate((address) => (location.hash = address), address);
    await expect.poll(() => release(player)).toBe(2);
    expect(page.url()).toBe(site.url + address);
  });

  test('another tab may update without disturbing a run', async ({ player, site }) => {
    const playing = await player.newTab();
    await playing.open('#/bird');
    await playing.press('1');
    site.release(NEXT);
    await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect.poll(() => release(player)).toBe(2);

    await playing.press('1');
    expect([await release(playing), await playing.find()]).toEqual([1, [2, 1]]);
    await playing.press('Escape');
    await expect.poll(() => release(playing)).toBe(2);
    await expect(playing.text(/Continue, score/)).toBeVisible();
  });

  test('reopened after a release, the app updates with one reload', async ({ player, site }) => {
    await player.page.goto('about:blank');
    site.release(NEXT);
    const loads = countLoads(player);
    await player.page.goto(site.url, { waitUntil: 'commit' });
    // Chromium makes its own check some seconds after a start; this is the one on return to the app.
    await expect
      .poll(async () => {
        await player.page
          .evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
          .catch(() => {});
        return release(player);
      })
      .toBe(2);
    await player.seesMenu();
    expect(loads.count).toBe(2);
  });
});

test('an old tab that asks for code that is gone saves its run and reloads once', async ({
  player,
  site,
}) => {
  expect(readFileSync(`${NEXT}/index.html`, 'utf8')).not.toBe(
    readFileSync('dist/index.html', 'utf8'),
  );
  await player.open('#/snake');
  await player.press('w');
  await player.wait(360);
  site.release(NEXT);
  const loads = countLoads(player);
  await player.page.evaluate(() => (location.hash = '#/records'));
  await player.button('Menu').tap();
  await player.wait(400);
  await player.link('Snake').tap();
  await player.sees('Paused');
  expect([await release(player), loads.count, await player.find()]).toEqual([2, 1, [11, 8]]);
});

test('code that stays away gets a message, and no endless reloading', async ({ player, page }) => {
  await page.route('**/assets/bird-*', (route) => route.abort());
  await player.open('#/bird');
  await player.sees('This screen did not load');
});

test('when the server goes before the app is cached, the editor says that it did not load', async ({
  player,
  page,
  site,
}) => {
  await player.open('#/maze');
  await site.stop();
  const loads = countLoads(player);
  await player.button('Draw a level').or(player.link('Draw a level')).tap();
  await player.sees('This screen did not load');
  expect([page.url().startsWith(`${site.url}#/editor`), loads.count]).toEqual([true, 0]);

  await player.wait(400);
  await player.button('Back').tap();
  await player.sees('Draw a level');
});
