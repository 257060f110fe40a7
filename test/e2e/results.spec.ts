// A run is counted once, and its result lasts until the player leaves it.
import { expect, test } from './fixtures';
import { GAMES } from './games';
import type { Player } from './player';

const records = async (player: Player) =>
  Object.keys(await player.stored()).filter((key) => key.includes('/best/'));

/** Four flaps from the end of a run of ASCII Bird that scores 1. */
async function storeBirdRun(player: Player) {
  const run = { game: 'bird', version: 1, options: {}, seed: 1, moves: 'E', idle: 0, steps: 1 };
  await player.store({ 'ascii-arcade/run/bird/own': { format: 1, data: { run, score: 0 } } });
  await player.open('#/bird');
}

async function finishBirdRun(player: Player) {
  await player.press('p', '4', '4', '4');
  await player.sees('New best');
  await player.wait(400);
}

test('storage that fills during ASCII Bird is reported once', async ({ player, page }) => {
  await player.open('#/bird?seed=1');
  await player.press('1');
  await page.evaluate(`void (Storage.prototype.setItem = () => { throw new Error('full'); })`);
  await player.press('1', '0');
  await expect(page.getByText('progress is not kept')).toHaveCount(1);
});

test('a paused run that ends in another tab is shown to have ended', async ({ player }) => {
  await storeBirdRun(player);
  const other = await player.newTab();
  await other.open('#/bird');
  await finishBirdRun(other);
  await player.sees('Your run has ended in another tab.');
  await expect(player.button('Resume')).toHaveCount(0);
  expect(await records(player)).toHaveLength(1);
});

test('an end screen outlasts a reload, and Back and Forward', async ({ player, page }) => {
  await storeBirdRun(player);
  await finishBirdRun(player);
  await player.reload();
  await player.sees('New best');
  await player.tap('Replay');
  for (const go of ['goBack', 'goForward'] as const) {
    await (go === 'goBack' ? player.button('Beat this') : player.text('New best')).waitFor();
    await page[go]();
  }
  await player.button('Beat this').waitFor();
  await page.goBack();
  await player.sees('New best');
  await expect(player.button('Share')).toBeVisible();
  expect(await records(player)).toHaveLength(1);
});

test("two friends' tally outlasts another pace, a reload, and the menu", async ({ player }) => {
  const { start, end } = GAMES.find(({ id }) => id === 'duel')!;
  const playOne = async () => {
    await player.press(...start);
    await end(player);
  };
  await player.open('#/duel?seed=1582');
  await playOne();
  await player.press('Enter');
  await player.wait(400);
  await player.stepOptions('pace normal');
  await expect(player.page).toHaveURL(/pace=fast/);
  await player.reload();
  await playOne();
  await player.sees('Green 2, Blue 0');

  await player.press('Enter', ...start);
  await player.wait(1700);
  await player.press('Escape');
  await player.link('Duel').tap();
  await player.link('Continue the match, 2 to 0').waitFor();
  await player.wait(400);
  await player.link('Continue the match, 2 to 0').tap();
  await player.page.locator('.play').waitFor();
  await player.sees('Paused');
  await player.press('p', 'w', 'ArrowDown', 'ArrowLeft', 'ArrowDown');
  await player.wait(6000);
  await player.sees(/^Green \d, Blue \d/);
  const counts = (await player.text(/^Green \d, Blue \d/).innerText()).match(/\d/g)!;
  expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(3);
});

test('code that fails to load says so, can be tried again, and costs no result', async ({
  player,
  page,
}) => {
  await page.route('**/assets/pages-*', (route) => route.abort());
  await storeBirdRun(player);
  await finishBirdRun(player);
  await page.evaluate(() => (location.hash = '#/records'));
  await player.sees('This screen did not load');
  await page.unrouteAll();
  await player.wait(400);
  await Promise.all([page.waitForEvent('load'), player.tap('Reload')]);
  await player.sees('1 run played');
  await page.goBack();
  await player.sees('New best');
});

test.describe('the journal', () => {
  const journalled = ({ page }: Player) =>
    page.evaluate<string[]>(`new Promise((done) => {
      indexedDB.databases().then((all) => {
        if (all.length === 0) return done([]);
        indexedDB.open('ascii-arcade').onsuccess = ({ target: { result } }) => {
          result.transaction('writes').objectStore('writes').getAllKeys().onsuccess =
            ({ target }) => (result.close(), done(target.result));
        };
      });
    })`);

  test.beforeEach(async ({ player }) => {
    await storeBirdRun(player);
    await expect.poll(() => journalled(player)).toContain('saved/bird/s1');
    await finishBirdRun(player);
    await expect.poll(() => journalled(player)).toContain('ended/bird');
  });

  test('keeps a finished run from coming back (a stand-in for a disk that lost its last writes)', async ({
    player,
  }) => {
    const stored = await player.stored();
    await player.page.evaluate('localStorage.clear()');
    await storeBirdRun(player);
    await expect.poll(player.stored).toEqual(stored);
    await player.open('');
    await player.sees('Best 1');
    await expect(player.text(/Continue, score/)).toHaveCount(0);
  });

  test('is redone before old entries are migrated (the same stand-in)', async ({ player }) => {
    await player.open('#/snake?daily=today');
    await player.press('w');
    await player.wait(6000);
    await expect.poll(() => journalled(player)).toContain('ended/snake');
    await player.page.evaluate('localStorage.clear()');
    const data = { best: 120, onTheDay: true };
    await player.store({ 'ascii-arcade/daily/snake/2026-06-14': { format: 1, data } });
    await player.open('');
    await player.sees('Streak 2');
  });

  test('brings back everything after localStorage is cleared', async ({ player, page }) => {
    const stored = await player.stored();
    await page.evaluate('localStorage.clear()');
    await player.open('');
    await player.sees('Best 1');
    expect(await player.stored()).toEqual(stored);
  });

  test('brings back nothing if the app has gone on without it', async ({ player, page }) => {
    await page.evaluate('localStorage.clear()');
    await player.press('Enter', '1');
    await expect
      .poll(() => journalled(player))
      .toEqual(['format', expect.stringMatching(/^saved\/bird\//)]);
    await player.open('');
    await player.text(/Continue, score/).waitFor();
    expect(await records(player)).toEqual([]);
  });
});

test('the menu stops offering a saved run that has ended in another tab', async ({ player }) => {
  await storeBirdRun(player);
  await player.open('#/');
  await expect(player.text(/Continue, score/)).toBeVisible();
  const other = await player.newTab();
  await other.open('#/bird');
  await finishBirdRun(other);
  await player.sees('Best 1');
  await expect(player.text(/Continue, score/)).toHaveCount(0);
});

test('a record that could not be stored is not called a new best', async ({ player, page }) => {
  await storeBirdRun(player);
  await page.evaluate(`void (Storage.prototype.setItem = () => { throw new Error('full'); })`);
  await player.press('p', '4', '4', '4');
  await player.sees('Final score 1');
  await player.sees(/progress is not kept/);
  await player.sees('This result was not saved: storage is full or blocked.');
  await expect(player.text('New best')).toHaveCount(0);
});
