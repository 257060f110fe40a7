import format1 from '../fixtures/storage-1.json' with { type: 'json' };
import { expect, test } from './fixtures';
import { GAMES } from './games';
import { DAILY_FLIGHT, DAILY_ROUTE, FRIDAY, walk } from './puzzles';
import { FRIEND_KEY, FRIENDS_LINK, storeWeek } from './week';

const SNAKE = 'ascii-arcade/run/snake/own';

test('all that format 1 stored still opens', async ({ player, page }) => {
  await player.store(format1);
  await player.open('#/snake');
  expect(await player.find()).toEqual([6, 7]);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await player.open('#/feast?seed=689');
  await player.sees('Length 5 +4');
  await player.open('#/feast');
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
      await expect(player.button(/^(Play again|Restart)$/)).toBeVisible();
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
    await player.sees(/^Both done/);
  });
}

test("a friend's damaged entry is set aside, and their next link brings their week back", async ({
  player,
  page,
}) => {
  await storeWeek(player, { [FRIEND_KEY]: '{"format":1,"data":{"weeks":7}}' });
  await player.open('#/friends');
  await player.sees(/damaged and has been set aside/);
  await player.open(FRIENDS_LINK);
  await player.button('Add friend').tap();
  await player.open('#/friends');
  await expect(page.getByRole('table', { name: 'Points' }).getByRole('row')).toContainText([
    /Zoë.*42/s,
    /You/,
  ]);
});

for (const junk of [
  'junk',
  '{}',
  'null',
  JSON.stringify(format1[SNAKE]).replace('A3D', 'AzzzzzzD'),
]) {
  test(`an entry that holds ${junk.slice(0, 9)} is set aside, and costs nothing else`, async ({
    player,
  }) => {
    await player.store({ ...format1, [SNAKE]: junk });
    await player.open('#/snake');
    await player.sees(/damaged and has been set aside/);
    await player.press('w');
    await player.wait(180);
    expect(await player.find()).toEqual([9, 10]);
    await player.open('');
    await player.sees('Best 1. A challenge is saved');
    await expect(player.text(/damaged/)).toHaveCount(0);
    expect(Object.values(await player.stored())).toContain(junk);
  });
}

for (const newer of ['format', 'version']) {
  test(`data with a newer ${newer} is left untouched`, async ({ player }) => {
    const text = JSON.stringify(format1[SNAKE]).replace(`"${newer}":1`, `"${newer}":2`);
    await player.store({ [SNAKE]: text });
    await player.open('#/snake');
    await player.sees(/newer release/);
    await player.press('w');
    await player.wait(6000);
    expect((await player.stored())[SNAKE]).toBe(text);
  });
}
