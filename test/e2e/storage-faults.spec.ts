import { FORMAT } from '../../src/data/store';
import format1 from '../fixtures/storage-1.json' with { type: 'json' };
import week from '../fixtures/storage-3-week.json' with { type: 'json' };
import { unpackRelease } from '../tools/releases';
import { expect, test } from './fixtures';
import { GAMES } from './games';
import type { Player } from './player';
import { DAILY_FLIGHT, DAILY_ROUTE, FRIDAY, walk } from './puzzles';
import { FRIEND_ID, FRIENDS_LINK, storeWeek, SUNDAY } from './week';

const SNAKE = 'ascii-arcade/run/snake/own';
const SAVED_SNAKE = 'ascii-arcade/saved/snake/a';

test('all that format 1 stored still opens', async ({ player, page }) => {
  await player.store(format1);
  await player.open('#/snake');
  expect(await player.find()).toEqual([6, 7]);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await player.open('#/feast?seed=689');
  await player.sees('Length 5 +4');
  await player.open('#/feast');
  await player.button('Options').tap();
  await expect(player.button('rocks on')).toBeVisible();
  await player.open('#/bird');
  await player.sees('Best 1');
  await player.open('#/flappy?daily=2026-06-14');
  await player.sees('Paused');
  await player.open('#/snake?daily=2026-06-14');
  await player.sees('Best 120');
  await player.open('#/records');
  await player.sees('Won 4, lost 2, drawn 1');
  await player.open('');
  await player.chooseIn('ASCII Bird', 'Continue the challenge');
  await player.sees('To beat 12');
});

for (const [fault, script] of Object.entries({
  'reading throws': `for (const name of ['localStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } })`,
  'writing throws': `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
})) {
  test(`when ${fault}, every game plays and the player is told once`, async ({ player, page }) => {
    await page.addInitScript(script);
    await player.open('');
    let told = 0;
    for (const { id, seed, start, end } of GAMES) {
      told += await page.getByText('progress is not kept').count();
      await page.evaluate((address) => (location.hash = address), `#/${id}?seed=${seed}`);
      await page.locator('[data-phase=ready]').waitFor();
      await player.press(...start);
      await end(player);
      await expect(player.button(/^(Play again|Restart|Next round|Keep trying)$/)).toBeVisible();
    }
    expect(told).toBe(1);

    await page.evaluate(() => (location.hash = '#/editor'));
    await player.button('More rows').press('Enter');
    await player.button('Play').press('Enter');
    await player.sees('Steps 0');
    expect(await player.rows()).toHaveLength(12);
  });

  test(`when ${fault}, the day's puzzles and a friend last until the page closes`, async ({
    player,
    page,
  }) => {
    const go = (address: string) => page.evaluate((address) => (location.hash = address), address);
    await page.clock.setSystemTime(FRIDAY);
    await page.addInitScript(script);
    await player.open('#/feathers?daily=today');
    await player.press(...DAILY_FLIGHT.flaps.map(String));
    await player.button('Share').waitFor();
    await go('#/maze?daily=today');
    await player.sees('Steps 0');
    await walk(player, DAILY_ROUTE);
    await go(FRIENDS_LINK);
    await player.wait(2000);
    await player.button('Add friend').tap();
    await go('#/friends');
    await expect(page.getByRole('table', { name: 'Points' }).getByRole('row')).toContainText([
      /Zoë.*30/s,
      /You.*[45]/s,
    ]);
    await go('#/');
    await player.sees('New puzzles at midnight');
  });
}

const points = ({ page }: Player) => page.getByRole('table', { name: 'Points' }).getByRole('row');

for (const [format, prefix] of [
  ['an earlier', 'friend'],
  ['the present', 'friends'],
])
  test(`a friend's damaged entry of ${format} format is set aside, and their next link brings their week back`, async ({
    player,
  }) => {
    await player.page.clock.setSystemTime(SUNDAY);
    const others = Object.fromEntries(
      Object.entries(week).filter(([key]) => !key.includes(FRIEND_ID)),
    );
    const damaged = '{"format":1,"data":{"weeks":7}}';
    await player.store({ ...others, [`ascii-arcade/${prefix}/${FRIEND_ID}`]: damaged });
    await player.open('#/friends');
    await player.sees(/damaged and has been set aside/);
    await player.open(FRIENDS_LINK);
    await player.button('Add friend').tap();
    await player.open('#/friends');
    await expect(points(player)).toContainText([/Zoë.*42/s, /You/]);
  });

const { [SNAKE]: snakeInSlot, ...allButSnake } = format1;
const savedSnake = { format: 1, data: { ...snakeInSlot.data, id: 'a', stamp: 1, isFresh: true } };

for (const [key, junk] of [
  [SNAKE, 'junk'],
  [SAVED_SNAKE, 'junk'],
  [SAVED_SNAKE, '{}'],
  [SAVED_SNAKE, 'null'],
  [SAVED_SNAKE, JSON.stringify(savedSnake).replace('A3D', 'AzzzzzzD')],
] as const) {
  test(`${key} is set aside if it holds ${junk.slice(0, 9)}, and costs nothing else`, async ({
    player,
  }) => {
    await player.store({ ...allButSnake, [key]: junk });
    await player.open('#/snake');
    await player.sees(/damaged and has been set aside/);
    await player.press('w');
    await player.wait(180);
    expect(await player.find()).toEqual([12, 8]);
    await player.open('');
    await expect(player.card('ASCII Bird')).toContainText(/Best 1\s+A challenge is saved/);
    await expect(player.text(/damaged/)).toHaveCount(0);
    expect(Object.values(await player.stored())).toContain(junk);
  });
}

/** Waits until the journal has a copy of an entry. It does not open a journal that the app has yet to make. */
const isInJournal = ({ page }: Player, key: string) =>
  expect
    .poll(() =>
      page.evaluate(async (key) => {
        if ((await indexedDB.databases()).length === 0) return false;
        const resultOf = <T>(request: IDBRequest<T>) =>
          new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
        const journal = await resultOf(indexedDB.open('ascii-arcade'));
        const copy = await resultOf(journal.transaction('writes').objectStore('writes').get(key));
        journal.close();
        return Boolean(copy?.text);
      }, key),
    )
    .toBe(true);

for (const key of ['player', 'me'])
  test(`a damaged ${key} entry is restored from the journal, with the player's id and week`, async ({
    player,
    site,
  }) => {
    // Only version 1.2.0 wrote `me`.
    if (key === 'me') {
      const folder = test.info().outputPath('release');
      unpackRelease(3, folder);
      site.release(folder);
    }
    await storeWeek(player);
    await player.open('#/friends');
    const ownRow = points(player).filter({ hasText: 'You' });
    const figures = async () => (await ownRow.innerText()).match(/\d+/g);
    const before = await figures();
    expect(Number(before!.at(-1))).toBeGreaterThan(0);
    await isInJournal(player, key);

    site.release('dist');
    await player.store({ [`ascii-arcade/${key}`]: '{"format":1,"data":{"ids":["yp' });
    await player.open('#/friends');
    await expect
      .poll(async () => (await player.stored())['ascii-arcade/player'])
      .toContain('"ids":["ypvmdiqy"]');
    await expect.poll(figures).toEqual(before);
    expect(Object.keys(await player.stored()).join()).not.toContain('damaged');
    await expect(player.text(/damaged/)).toHaveCount(0);
  });

test.describe('storage of a later format', () => {
  const NOTICE = /^Your data is from a newer release/;
  /** The journal still has the present `player`, which must not pass for a whole copy of this one. */
  const LATER = {
    'ascii-arcade/format': String(FORMAT + 1),
    'ascii-arcade/player': '{"format":1,"data":"a new shape"}',
    'ascii-arcade/run/snake/own': 'an old name for a new thing',
  };

  test.beforeEach(async ({ player }) => {
    await storeWeek(player);
    await player.open('#/snake');
    await isInJournal(player, 'player');
  });

  test('is announced as the app opens, and is left untouched', async ({ player }) => {
    await player.store(LATER);
    const before = await player.stored();
    await player.open('#/snake');
    await player.sees(NOTICE);
    await player.press('w');
    await player.wait(6000);
    await player.sees(/^Final score/);
    await player.press('Escape');
    await player.wait(400);
    await player.button('Settings').tap();
    await player.wait(400);
    await player.page.getByLabel('dark').tap();
    await expect(player.page.locator('html')).toHaveCSS('color-scheme', 'dark');
    expect(await player.stored()).toEqual(before);
  });

  test('that another tab brings during a run gets no more of that run, and the tab says so', async ({
    player,
  }) => {
    await player.press('w');
    await player.wait(360);
    const other = await player.newTab();
    await other.store(LATER);
    await expect.poll(player.stored).toMatchObject(LATER);
    const before = await player.stored();
    await other.page.close();
    if ((await player.phase()) === 'paused') await player.press('p');
    await player.wait(6000);
    await player.sees(/^Final score/);
    await player.sees(NOTICE);
    expect(await player.stored()).toEqual(before);
  });
});
