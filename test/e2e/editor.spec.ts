import { encodeRun } from '../../src/core/links/links';
import { newRun } from '../../src/core/run';
import { maze } from '../../src/games/maze/rules/game';
import { centreOf, draftTexts, field, LARGEST, LEVEL, rowOf } from './editing';
import { DESKTOP, expect, test } from './fixtures';
import { Player } from './player';

const SHARE_SHEET = 'navigator.share = async ({ text }) => { window.shared = text; }';

async function walkRight(player: Player, steps: number) {
  for (let step = 0; step < steps; step++) await player.swipe('right');
}

test('a level is drawn, finished, shared, and by a friend raced, kept, renamed and copied', async ({
  player,
  page,
  browser,
}) => {
  await page.addInitScript(SHARE_SHEET);
  await player.open('#/editor');
  const [from, to] = [await centreOf(player, 2, 2), await centreOf(player, 2, 6)];
  await player.down(...from);
  await player.drag('right', to[0] - from[0]);
  await player.up();
  await page.getByRole('radio', { name: 'food 3' }).tap();
  await player.tapAt(...(await centreOf(player, 5, 5)));
  expect([await rowOf(player, 2), await rowOf(player, 5)]).toEqual(['#.#####...#', '#.o@.3..$.#']);
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Bold</b>');

  await player.button('Share').tap();
  await player.sees(/^Play this level to its finish first/);
  await player.wait(400);
  await player.button('Play it').tap();
  await player.sees('<b>Bold</b>');
  await walkRight(player, 5);
  await player.wait(4000);
  for (const words of ['5 steps', 'That is par']) await player.sees(words);
  await player.choose('Edit');
  await player.wait(400);
  await player.button('Share').tap();
  await expect
    .poll(() => page.evaluate('window.shared'))
    .toMatch(/<b>Bold<\/b>: 5 steps, par 5, Platinum medal/);

  const friend = await Player.at(await browser.newPage(), player.url);
  await friend.open(String(await page.evaluate('window.shared')).split(player.url)[1]!);
  await friend.tap('Match this');
  await friend.page.locator('.ghost-snake').waitFor();
  await walkRight(friend, 5);
  await friend.wait(4000);
  await friend.sees('A tie: 5 steps each');
  await friend.choose('Keep level');
  await friend.open('#/maze');
  await friend.page.getByRole('link', { name: '<b>Bold</b>' }).tap();
  await friend.sees('Steps 0');

  await walkRight(friend, 5);
  await friend.wait(4000);
  await friend.choose('Edit');
  await friend.page.getByRole('textbox', { name: 'Name' }).fill('Renamed');
  expect(await draftTexts(friend)).toHaveLength(1);
  await friend.button('More rows').press('Enter');
  await friend.sees('This is a copy. The original stays as it was.');
  await friend.button('Levels').press('Enter');
  await expect(friend.page.getByRole('link', { name: 'Renamed' })).toHaveText([
    /^(?![^]*Best)/,
    /Best 5/,
  ]);
  await friend.page.close();
});

test('a changed board needs a new proof, and a crash is none', async ({ player }) => {
  await player.open('#/editor');
  await field(player).fill(LEVEL);
  for (const [key, shares] of [
    ['d', 1],
    ['w', 0],
  ] as const) {
    await player.button('Play').press('Enter');
    await player.button('Options').press('Enter');
    await player.button('pace turns').press('Enter');
    await player.button('pace relaxed').waitFor();
    await player.button('Close').press('Enter');
    await player.press(key);
    await player.wait(4000);
    await expect(player.button('Share')).toHaveCount(shares);
    await player.choose('Edit');
    await player.wait(400);
  }
  await player.button('More columns').tap();
  await player.button('Share').tap();
  await player.sees(/^Play this level to its finish first/);
});

test('a bad level is named at its cell, and costs no draft', async ({ player, page }) => {
  await player.open('#/editor');
  await field(player).fill(LEVEL);
  await field(player).fill(LEVEL.replace('1', 'x'));
  await player.sees('At row 2, column 4: "x" is an unknown glyph.');
  await expect(page.locator('[part=row]').nth(2).locator('.faulty')).toHaveText('?');
  await field(player).fill('#'.repeat(20_001));
  await player.sees(/the limit is 20,000 characters/);
  await player.reload();
  expect(await draftTexts(player)).toEqual([LEVEL]);
});

test('files open as Windows saves them, and a large one is refused', async ({ player, page }) => {
  const open = (buffer: Buffer) =>
    page.locator('[type=file]').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await player.open('#/editor');
  await open(Buffer.from(`\ufeff${LEVEL.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.locator('[part=row]').nth(2)).toHaveText('#o@ 1 #');
  await open(Buffer.alloc(1e6, '#'));
  await player.sees(/the limit is 20,000 characters/);
});

test('a link with a level past the limits is refused', async ({ player, page }) => {
  const run = { ...newRun(maze, { level: '1', pace: 'fast' }, 0), level: LEVEL + '#'.repeat(80) };
  await player.open(`#/replay/${encodeRun(maze, run)}`);
  await expect(page.getByRole('alert')).toContainText('the limit is 80 x 40');
});

test('a draft follows another tab, and once it is deleted its run is not offered', async ({
  player,
  page,
}) => {
  await player.open('#/editor');
  await field(player).fill(LEVEL);
  const other = await player.newTab();
  await other.open('#/editor');
  await other.button('More rows').press('Enter');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.locator('[part=row]')).toHaveCount(6);
  await player.button('Play').press('Enter');
  await player.sees('Steps 0');
  await player.press('d');
  await player.wait(300);
  await player.press('p');
  await player.button('Edit').press('Enter');
  await player.button('Delete').press('Enter');
  await player.button('Levels').press('Enter');
  await page.getByRole('link', { name: 'Draw a level' }).waitFor();
  await expect(page.getByRole('link', { name: 'Mine' })).toHaveCount(0);
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(0);
});

test('an 80 x 40 level plays at full pace', async ({ player }) => {
  await player.open('#/editor');
  await field(player).fill(LARGEST);
  await player.button('Play').tap();
  await player.sees('Score 0');
  await player.press('d');
  await player.wait(260 * 20);
  expect(await player.find()).toEqual([20, 21]);
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('the keyboard alone starts from a level, paints, undoes and plays', async ({
    player,
    page,
  }) => {
    await player.open('#/editor');
    await page.getByRole('combobox', { name: 'Start from' }).press('ArrowDown');
    await player.press('ArrowDown');
    await expect(field(player)).toHaveValue(/^First bite/);
    await page.getByRole('application').focus();
    await player.press('ArrowDown', 'ArrowRight', '7', 'ArrowRight', 'Space', 'ArrowRight', 'a');
    expect(await rowOf(player, 2)).toBe('#7#A......#');
    await player.sees('At row 1, column 3: the portal A has no twin.');
    await player.press('z');
    await player.button('Play').press('Enter');
    await player.sees('Steps 0');
    expect((await player.rows())[1]).toBe('#7#       #');
  });
});
