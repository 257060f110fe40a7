import { encodeRun } from '../../src/core/links/links';
import { bird } from '../../src/games/bird/rules';
import { snake } from '../../src/games/snake/rules';
import { longSnakeRun } from '../bench/long-run';
import { play } from '../unit/helpers';
import { expect, test } from './fixtures';
import type { Player } from './player';

const CODE = encodeRun(bird, play(bird, {}, 1, 9, () => [4]).run);
const messageAt = (url: string) => `ASCII Arcade: ASCII Bird\nScore 1\n${url}#/replay/${CODE}`;
/** A stand-in: only a real phone has a share sheet. */
const SHARE_SHEET = 'navigator.share = async ({ text }) => { window.shared = text; }';

async function finishAndShare(player: Player) {
  await player.open('#/bird?seed=1');
  await player.press('4', '4', '4', '4');
  await player.wait(400);
  await player.button('Share').tap();
}

test('Share hands a message to the share sheet', async ({ player, page }) => {
  await page.addInitScript(SHARE_SHEET);
  await finishAndShare(player);
  await expect.poll(() => page.evaluate('window.shared')).toContain(messageAt(player.url));
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('with no share sheet, the link goes to the clipboard', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript('delete Navigator.prototype.share');
  await finishAndShare(player);
  await player.sees('Link copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    messageAt(player.url),
  );
  await player.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await player.sees('Final score 1');
});

test('Share works again after a share sheet that never answers (a stand-in)', async ({
  player,
  page,
}) => {
  await page.addInitScript('window.asked = 0; navigator.share = () => new Promise(() => asked++)');
  await finishAndShare(player);
  await player.button('Share').tap();
  expect(await page.evaluate('asked')).toBe(1);
  await player.wait(1000);
  await player.button('Share').tap();
  expect(await page.evaluate('asked')).toBe(2);
});

test('messages that come late show one at a time, and pause the game (a stand-in sheet)', async ({
  player,
  page,
}) => {
  await page.addInitScript(`window.refusals = [];
    delete Navigator.prototype.clipboard;
    navigator.share = () => new Promise((_, refuse) => refusals.push(refuse))`);
  await finishAndShare(player);
  await player.wait(1000);
  await player.button('Share').tap();
  await player.button('Play again').tap();
  await player.press('1');
  await page.evaluate('refusals.forEach((refuse) => refuse(new Error()))');
  await expect(page.locator('dialog')).toHaveCount(1);
  expect(await player.phase()).toBe('paused');
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('with neither, the link is shown as text, and it opens offline', async ({
    player,
    page,
    site,
  }) => {
    await page.addInitScript(
      'delete Navigator.prototype.share; delete Navigator.prototype.clipboard',
    );
    await player.open('');
    await player.sees('Ready to play offline.');
    await site.stop();
    await finishAndShare(player);
    await player.sees('Select the link and copy it.');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await player.open(link.split(player.url)[1]!);
    await player.sees('Final score 1');
  });
});

test('above 2,000 characters Share warns first', async ({ player, page }) => {
  const address = `#/replay/${encodeRun(snake, longSnakeRun((steps) => steps < 25_000).run)}`;
  await page.addInitScript(SHARE_SHEET);
  await player.watch(address);
  await player.button('Share').tap();
  await player.sees(/Some apps cut long links/);
  expect(await page.evaluate('window.shared')).toBeUndefined();
  await player.button('Share anyway').tap();
  expect(await page.evaluate('window.shared')).toContain(player.url + address);
});

test('a run too long for a link is played on and scored, and Share says why not', async ({
  player,
}) => {
  // Seed 196's snake eats on its way up to a rock, and stands there for a million steps.
  const options = { size: 'small', pace: 'normal', speedup: 'off', rocks: 'on' };
  const run = { game: 'feast', version: 1, options, seed: 196, moves: 'A', idle: 1e6 };
  const data = { score: 5, run: { ...run, steps: 1e6 + 1 } };
  await player.store({ 'ascii-arcade/run/feast/own': { format: 1, data } });
  await player.open('#/feast');
  await player.press('p', 'a', 's', 'd');
  await player.wait(6000);
  await player.sees('New best');
  await player.button('Share').tap();
  await player.sees('This run is too long for a link: the limit is 1,000,000 steps.');
});

test('the page has what a link preview needs', async ({ player, page, request }) => {
  await player.open('');
  const tag = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect([await tag('title'), await tag('description')]).toEqual([
    'ASCII Arcade',
    expect.stringContaining('games'),
  ]);
  const picture = await request.get(`${player.url}${(await tag('image'))!.split('/').at(-1)}`);
  expect(picture.headers()['content-type']).toBe('image/png');
});
