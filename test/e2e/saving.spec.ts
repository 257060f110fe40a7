import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/chromium';
import { expect, test } from './fixtures';
import { WAYS } from './games';
import { Player } from './player';

async function snakeUnderWay(player: Player, address = '#/snake') {
  await player.open(address);
  await player.press('w', 'a');
  await player.wait(180 * 3);
  return player.rows();
}

/** Waits, as a real second would, until the last write has reached the journal. */
async function journalSettles({ page }: Player) {
  const isSettled = async () => {
    // Opening a database that the app has yet to create would create an empty one.
    if ((await indexedDB.databases()).length === 0) return false;
    const resultOf = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const journal = await resultOf(indexedDB.open('ascii-arcade'));
    const writes = await resultOf(journal.transaction('writes').objectStore('writes').getAll());
    return writes.some(({ number }) => String(number) === localStorage['ascii-arcade.last-write']);
  };
  await expect.poll(() => page.evaluate(isSettled)).toBe(true);
}

for (const { id, name, own, start } of WAYS) {
  test(`a reload brings ${name} back exactly, paused`, async ({ player, page }) => {
    await player.open(own);
    await player.press(...start);
    await player.wait(id === 'duel' ? 2100 : 400);
    // A canvas is drawn between steps while it plays, so it is compared at rest.
    if (await page.locator('canvas').count()) await player.press('p');
    const board = await player.board();
    await player.reload();
    await player.sees('Paused');
    expect(await player.board()).toEqual(board);
  });
}

test('Esc keeps the run, and the menu offers to continue it', async ({ player }) => {
  const rows = await snakeUnderWay(player);
  await player.press('Escape');
  await expect(player.card('Snake')).toContainText(/Continue, score \d+/);
  await player.link('Snake').tap();
  await player.sees('Paused');
  expect(await player.rows()).toEqual(rows);
});

test('a closed tab keeps the run', async ({ player, page }) => {
  const rows = await snakeUnderWay(player);
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  const tab = await player.newTab();
  await tab.open('#/snake');
  expect(await tab.rows()).toEqual(rows);
});

test('a killed browser loses at most the last second', async ({ site }, info) => {
  const launch = () =>
    chromium.launchPersistentContext(info.outputPath('profile'), launchOptions());
  const doomed = await launch();
  const player = await Player.at(await doomed.newPage(), site.url);
  await player.open('#/feast?size=large&shape=square');
  await player.press('w');
  await player.wait(180 * 15);
  await journalSettles(player);
  const { processInfo } = await (
    await doomed.browser()!.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const closed = doomed.waitForEvent('close');
  // The browser's own process goes last, so that no helper gets notice.
  for (const { id } of processInfo.toReversed()) process.kill(id, 'SIGKILL');
  await closed;

  const reborn = await launch();
  const returning = await Player.at(await reborn.newPage(), site.url);
  await returning.open('#/feast');
  await returning.sees('Paused');
  await expect.poll(async () => ((await returning.find())[0] - 1) * 180).toBeLessThan(1000);
  await reborn.close();
});

test('a move made before the journal has opened is recovered too', async ({ player, page }) => {
  // The journal opens after the first paint, which an observer reports.
  await page.addInitScript(`{ const { observe } = IntersectionObserver.prototype;
    IntersectionObserver.prototype.observe = function (target) {
      window.reportPaint = () => observe.call(this, target); } }`);
  await player.open('#/bird');
  await player.press('1');
  await page.evaluate('reportPaint()');
  await journalSettles(player);

  await page.evaluate(() => localStorage.clear());
  await player.reload();
  await page.evaluate('reportPaint()');
  await player.sees('Paused');
  expect(await player.find()).toEqual([3, 1]);
});

test('a saved run is replaced only by the first move of a new one, after a warning', async ({
  player,
}) => {
  const rows = await snakeUnderWay(player);
  await player.press('Escape');
  await player.chooseIn('Snake', 'New game');
  await player.sees(/Your first move replaces your saved run/);
  await player.reload();
  expect(await player.rows()).toEqual(rows);

  await player.button('New game').tap();
  await player.press('s');
  await player.wait(180);
  await player.reload();
  expect(await player.find()).toEqual([14, 8]);
});

test('a challenge is saved apart and sets no record; other options do not take a run up', async ({
  player,
}) => {
  const own = await snakeUnderWay(player);
  const challenge = await snakeUnderWay(player, '#/snake?seed=7');
  for (const other of ['#/snake?seed=8', '#/snake?pace=fast']) {
    await player.open(other);
    expect(await player.phase()).toBe('ready');
  }
  await player.open('#/snake?seed=7');
  expect(await player.rows()).toEqual(challenge);
  await player.press('p');
  await player.wait(6000);
  await player.open('#/snake');
  expect(await player.rows()).toEqual(own);
  expect(Object.keys(await player.stored()).join()).not.toContain('best/');
});

test('two tabs both keep their records, with dates, the moment a run ends', async ({ player }) => {
  const tab = await player.newTab();
  for (const one of [player, tab]) {
    // With seed 1, four high flaps score a point and crash.
    await one.page.addInitScript(
      'addEventListener("DOMContentLoaded", () => (crypto.getRandomValues = (seeds) => seeds.fill(1)))',
    );
    await one.open('#/bird');
  }
  for (const one of [player, tab]) {
    await one.press('4', '4', '4', '4');
    await one.wait(1000);
  }
  await player.open('#/records');
  await expect(player.page.locator('ol').getByRole('listitem')).toHaveText(
    Array(2).fill(/^\s*Score 1\s+Mon, Jun 15\s+(Race\s+)?Replay\s*$/),
  );
});

test('a new best is announced and shown', async ({ player }) => {
  await player.open('#/feast');
  await player.sees('Best 0');
  await player.store({
    'ascii-arcade/run/feast/own': {
      format: 1,
      data: {
        score: 5,
        run: {
          game: 'feast',
          version: 1,
          options: { size: 'medium', pace: 'normal', speedup: 'off', rocks: 'off' },
          seed: 689,
          moves: 'A',
          idle: 5,
          steps: 6,
        },
      },
    },
  });
  await player.open('#/feast');
  await player.press('p', 'a', 's', 'd');
  await player.wait(3000);
  await player.sees('New best');
  await player.press('Escape');
  await player.seesMenu();
  await player.sees('Best 7');
  await expect(player.text(/Continue, score/)).toHaveCount(0);
});

test('each game remembers the options last chosen', async ({ player }) => {
  await player.open('#/snake');
  await player.stepOptions('size medium');
  await player.open('#/snake');
  expect(await player.rows()).toHaveLength(40);
  await player.open('#/feast');
  expect(await player.rows()).toHaveLength(26);
});

test('a run stands still while the next screen is slow to load', async ({ player, page }) => {
  await page.route('**/assets/pages-*', () => {});
  const rows = await snakeUnderWay(player);
  await page.evaluate(() => (location.hash = '#/records'));
  await player.sees('Paused');
  await player.wait(3000);
  expect(await player.rows()).toEqual(rows);
});

test('a tab that waits takes note of what another tab has saved', async ({ player }) => {
  const tab = await player.newTab();
  for (const one of [player, tab]) await one.open('#/bird');
  await tab.press('1');
  await player.sees('A saved run waits under Options');

  await player.choose('Continue your game');
  await player.sees('Paused');
  await tab.press('0');
  await expect.poll(player.rows).toEqual(await tab.rows());
  await player.sees('Paused');

  await tab.press('p');
  await tab.button('New game').click();
  await tab.press('2');
  await player.sees('A saved run waits under Options');
  await player.press('p', '4');
  expect((await player.savedMoves('bird')).sort()).toEqual(['BAE', 'C']);
});

test('a tab that waits on the same course warns that its first move replaces the saved run', async ({
  player,
}) => {
  const tab = await player.newTab();
  for (const one of [player, tab]) await one.open('#/bird?seed=1');
  await tab.press('1');
  await player.sees(/Your first move replaces your saved run/);
  await player.press('2');
  expect(await player.savedMoves('bird')).toEqual(['C']);
});
