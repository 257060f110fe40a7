import type { Browser } from '@playwright/test';
import { checksum } from '../../src/core/checksum';
import { encodeRun } from '../../src/core/links/links';
import { feathers } from '../../src/games/feathers/rules/game';
import links from '../fixtures/links-1.json' with { type: 'json' };
import format1 from '../fixtures/storage-1.json' with { type: 'json' };
import { flyCourse, onScreen } from '../tools/courses';
import { play } from '../unit/helpers';
import { expect, test } from './fixtures';
import { WAYS } from './games';
import { Player } from './player';

const SHARE_SHEET = 'navigator.share = async ({ text }) => { window.shared = text; }';
const signed = (body: string) => `${body}-${checksum(body)}`;
const raceOf = (game: string) => `#/race/${links.find((link) => link.game === game)!.code}`;

async function share(player: Player) {
  const { page } = player;
  await page.evaluate('window.shared = undefined');
  await player.choose('Share');
  await expect.poll(() => page.evaluate('window.shared')).toBeDefined();
  return page.evaluate<string>('window.shared');
}

async function paste(player: Player, message: string) {
  await player.open('#/open');
  await player.page.getByRole('textbox').fill(message);
  await player.press('Enter');
}

async function emptyProfile(browser: Browser, url: string) {
  const page = await browser.newPage();
  await page.addInitScript(SHARE_SHEET);
  return Player.at(page, url);
}

async function thereAndBack(sender: Player, friend: Player, { id, seeded, start, end }) {
  async function race(player: Player) {
    await player.button('Beat this').tap();
    await player.page.locator('play-screen').waitFor();
    await player.press(...start);
    await end(player);
  }
  await sender.open(seeded);
  await sender.press(...start);
  await end(sender);
  const rows = await sender.rows();
  const message = await share(sender);

  await friend.open(message.split(friend.url)[1]!);
  await race(friend);
  expect(await friend.rows()).toEqual(rows);
  await expect(friend.page.locator('.primary')).toHaveText('Share');
  // Two friends have no result to compare.
  await expect(friend.text(/^A tie: .* each$/)).toHaveCount(id === 'duel' ? 0 : 1);

  await paste(sender, await share(friend));
  await race(sender);
  expect([await sender.phase(), await sender.rows()]).toEqual(['over', rows]);
}

for (const game of WAYS) {
  test(`a run of ${game.name} goes to a friend and comes back`, async ({
    player,
    page,
    browser,
  }) => {
    await page.addInitScript(SHARE_SHEET);
    const friend = await emptyProfile(browser, player.url);
    await thereAndBack(player, friend, game);
    await friend.page.close();
  });
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a run goes there and back, and is taken from a share sheet', async ({
    player,
    page,
    browser,
    site,
  }) => {
    await page.addInitScript(SHARE_SHEET);
    const friend = await emptyProfile(browser, player.url);
    for (const one of [player, friend]) {
      await one.open('');
      await one.sees('Ready to play offline.');
    }
    const { share_target } = await (await fetch(`${site.url}manifest.webmanifest`)).json();
    await site.stop();
    await thereAndBack(
      player,
      friend,
      WAYS.find(({ id }) => id === 'flappy')!,
    );

    const target = new URL(share_target.action, site.url);
    target.searchParams.set(share_target.params.text, await share(player));
    await friend.open(target.href.replace(site.url, ''));
    await expect(friend.button('Beat this')).toBeVisible();
    expect(new URL(friend.page.url()).search).toBe('');
    await friend.page.close();
  });
});

test('a link from outside invites, and plays nothing until asked', async ({ player, page }) => {
  await player.open(`#/replay/${links[0].code}`);
  const rows = await player.rows();
  await player.wait(3000);
  expect(await player.rows()).toEqual(rows);
  await expect(page.locator('.panel button')).toHaveText(['Beat this', 'Watch']);
  await expect(page.locator('main')).toContainText(
    /ASCII Arcade.*Final score 380.*Eat the red 0.*Swipe to steer/s,
  );
  await player.button('Watch').tap();
  await player.wait(1000);
  expect(await player.rows()).not.toEqual(rows);
});

test("the bird's ghost is drawn around the text, and goes once it has crashed", async ({
  player,
  page,
}) => {
  await player.open('#/bird?seed=1');
  await player.press('0');
  const alone = await player.rows();
  // The race is on the same course, and would take up the saved run.
  await player.forget();
  await player.open(`#/race/${signed('1-bird-1-x-1-0-EEEE')}`);
  await player.press('0');
  expect(await player.rows()).toEqual(alone);
  await expect(page.locator('[part=row]').first().locator('.ghost')).toHaveCount(1);
  await player.press('2', '0', '2', '0');
  await expect(page.locator('.ghost')).toHaveCount(0);
  await player.sees('Ghost ended: 1');
});

test("Flappy's ghost is on the canvas, and in the same place after a reload", async ({
  player,
}) => {
  async function flapAndPause(address: string) {
    await player.open(address);
    await player.press('Space');
    await player.wait(600);
    await player.press('p');
    return player.board();
  }
  const seed = parseInt(raceOf('flappy').split('-')[4]!, 36);
  const alone = await flapAndPause(`#/flappy?seed=${seed}`);
  await player.forget();
  expect(await flapAndPause(raceOf('flappy'))).not.toEqual(alone);
  await player.reload();
  const reloaded = await player.board();
  await player.wait(5000);
  await player.open(raceOf('flappy'));
  expect(await player.board()).toEqual(reloaded);
});

test("in Feathers only the ghost's stars show, once the day is at par, and the message has its marks", async ({
  player,
  page,
}) => {
  const { flaps, par } = flyCourse(20260615, onScreen);
  const { run } = play(feathers, {}, 20260615, 30, (_, turn) => [flaps[turn]!]);
  await page.addInitScript(SHARE_SHEET);
  await player.open(`#/race/${encodeRun(feathers, run)}`);
  await player.press(...flaps.slice(0, 15).map(String));
  await player.sees('Turn 16 of 30');
  await expect(page.getByText('The ghost has')).toHaveCount(0);
  await player.press(...flaps.slice(15).map(String));
  await player.wait(2000);
  await player.choose('Play again');
  await player.press(...flaps.slice(0, 15).map(String));
  await player.sees(/The ghost has 5 stars so far/);
  await expect(page.locator('.ghost')).toHaveCount(0);
  await player.press(...flaps.slice(15).map(String));
  await player.wait(2000);
  await player.button('Share').tap();
  await player.skipName();
  await player.wait(2000);
  expect((await share(player)).split('\n').slice(0, -1)).toEqual([
    'ASCII Arcade: Feathers, daily of Mon, Jun 15',
    `Classic: ${par} of ${par} stars, Platinum medal 💎`,
    '⭐'.repeat(par),
    "Day's result: par in 0:00, 3 points",
    `A tie: ${par} stars each.`,
  ]);
  await player.sees('Streak 1');
});

test('a race touches no record or run of ours, and Options leads back to it', async ({
  player,
}) => {
  await player.store(format1);
  // The app's start migrates what was stored.
  await player.open('');
  const before = await player.stored();
  await player.open(`#/race/${signed('1-bird-1-x-1-0-AAA')}`);
  await player.sees('To beat 0');
  await player.press('4', 'Escape');
  await player.chooseIn('ASCII Bird', 'Continue the race');
  await player.sees('To beat 0');
  await player.wait(400);
  await player.button('Resume').tap();
  await player.press('4', '4', '4');
  await player.sees('You win: 1 against 0');
  await player.reload();
  await player.sees('You win: 1 against 0');
  expect(await player.stored()).toEqual({
    ...before,
    'ascii-arcade/ended/bird': expect.any(String),
    'ascii-arcade/scores/bird': expect.any(String),
    'ascii-arcade/results/bird/seed': expect.any(String),
    'ascii-arcade.last-write': expect.any(String),
  });
});

test('a best run is raced from the records', async ({ player }) => {
  await player.store(format1);
  await player.open('#/records');
  await player.button('Race').tap();
  await player.sees('The ghost is your own run');
  await player.press('0', '0', '0');
  await player.sees('The ghost wins: 1 against 0');
  await expect(player.button('Play again')).toBeFocused();
});

test("the day's best is raced from the daily, and from the calendar", async ({ player, page }) => {
  await player.open('#/feast?daily=today');
  await player.reveal('Race your best');
  await expect(player.button('Race your best')).toHaveCount(0);
  await player.open('#/feathers?daily=today');
  await player.press(...flyCourse(20260615, onScreen).flaps.map(String));
  await player.wait(2000);
  await player.choose('Race your best');
  await player.sees('The ghost is your own run');
  await player.sees("Today's daily");
  await player.open(page.url().replace(/.*#\/race/, '#/replay'));
  await player.sees('Your best here: 12 of 12 stars');
  await player.open('#/records');
  await page.getByRole('link', { name: 'Race your best in Feathers' }).tap();
  await player.sees('The ghost is your own run');
});

test("a race on today's daily goes on from the menu with its ghost, and a second link adds another", async ({
  player,
  page,
}) => {
  const raceOn = (moves: number[]) =>
    `#/race/${encodeRun(feathers, play(feathers, {}, 20260615, 30, (_, turn) => [moves[turn] ?? 0]).run)}`;
  const { flaps } = flyCourse(20260615, onScreen);
  await player.open(raceOn(flaps));
  await player.press(...flaps.slice(0, 3).map(String), 'Escape');
  await player.card('Feathers').getByRole('button', { name: 'Continue' }).tap();
  await player.sees('The shared run: 12 stars');
  await player.open(raceOn([]));
  await player.sees('The shared run: 12 stars');
  await player.press('p', ...flaps.slice(3).map(String));
  await player.sees('A tie with the ghost');
  await expect(page.locator('.primary')).toHaveText('Share');
  await player.wait(2000);
  await player.choose('Play again');
  await player.sees('The best of 2 ghosts is the shared run');
});
