// Four profiles share a week of dailies. The share sheet is a stand-in, and the chat is a list of its messages.
import type { Browser, BrowserContext } from '@playwright/test';
import { shiftDay } from '../../src/data/day';
import { movesFor, type Skill } from '../tools/dailies';
import { unpackRelease } from '../tools/releases';
import { serve } from '../tools/server';
import { expect, test } from './fixtures';
import { Player } from './player';

const MONDAY = '2027-01-04';
const SHARE_SHEET = 'navigator.share = async ({ text }) => { window.shared = text; }';
const ZONES = { 'Europe/Lisbon': '+00:00', 'Asia/Tokyo': '+09:00' };

const contexts: BrowserContext[] = [];

interface Profile extends Player {
  noonOf(day: string): Promise<void>;
}

async function newProfile(browser: Browser, url: string, timezoneId = 'Europe/Lisbon', more = {}) {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const context = await browser.newContext({
    ...phone,
    timezoneId,
    serviceWorkers: 'block',
    ...more,
  });
  contexts.push(context);
  const page = await context.newPage();
  await page.addInitScript(SHARE_SHEET);
  await page.clock.pauseAt(`${MONDAY}T12:00${ZONES[timezoneId]}`);
  const player = await Player.at(page, url, { freeze: false });
  const noonOf = (day: string) => page.clock.setSystemTime(`${day}T12:00${ZONES[timezoneId]}`);
  return Object.assign(player, { noonOf }) as Profile;
}

async function use(player: Player, name: string) {
  await player.wait(2000);
  await player.button(name).last().tap();
}

/** Goes to an address without loading the page again. */
async function go({ page }: Player, address: string) {
  const before = await page.locator('arcade-app main').elementHandle();
  await page.evaluate((address) => (location.hash = address), address);
  await before!.waitForElementState('hidden');
  await page.locator('arcade-app main :is(button, a)').first().waitFor();
}

async function finish(player: Player, game: string, day: string, skill: Skill) {
  await player.page.locator('.stage').waitFor();
  const keys = game === 'maze' ? 'wdsa' : '01234';
  await player.press(...movesFor(game, day, skill).map((move) => keys[move]!));
}

/** The message that Share gives. A name is typed where one is asked for. */
async function shared(player: Player, name?: string) {
  await player.page.evaluate('window.shared = undefined');
  await use(player, 'Share');
  if (name) {
    await player.page.getByLabel('Your name').fill(name);
    await player.press('Enter');
  }
  await expect.poll(() => player.page.evaluate('window.shared')).toBeDefined();
  return player.page.evaluate<string>('window.shared');
}

const addressIn = (message: string) => /#\/replay\/\S+/.exec(message)![0];

async function tableOf(player: Player, name: string) {
  await go(player, '#/friends');
  const rows = await player.page
    .getByRole('table', { name: 'Points' })
    .getByRole('row')
    .allInnerTexts();
  return rows
    .slice(1)
    .map((row) => row.replace('You', name).split(/\s+/).join(' '))
    .sort();
}

async function paste(player: Player, chat: string[]) {
  await go(player, '#/open');
  await player.page.getByRole('textbox').fill(chat.join('\n'));
  await use(player, 'Open');
  await expect(player.page.getByRole('alert')).toContainText(`${chat.length} links: `);
  const add = player.button('Add friend');
  for (let left = await add.count(); left > 0; left--) {
    await use(player, 'Add friend');
    await expect(add).toHaveCount(left - 1);
  }
}

// The profiles' contexts are this file's own, so it closes them.
test.afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));

test("four players' tables agree after a week", async ({ browser, site }) => {
  test.slow();
  const lonely = await serve();
  const players = {
    Ana: { player: await newProfile(browser, site.url), skill: 'par', days: [0, 1, 2, 3, 4, 5, 6] },
    Bo: {
      player: await newProfile(browser, site.url, 'Asia/Tokyo'),
      skill: 'less',
      days: [0, 3, 6],
    },
    Mo: {
      player: await newProfile(browser, lonely.url, 'Asia/Tokyo', { serviceWorkers: 'allow' }),
      skill: 'poor',
      days: [0, 6],
    },
    Zed: { player: await newProfile(browser, site.url), skill: 'less', days: [2, 6] },
  } as const;
  for (const { player } of Object.values(players)) await player.open('#/');
  await expect
    .poll(() =>
      players.Mo.player
        .wait(100)
        .then(() => players.Mo.player.page.evaluate('!!navigator.serviceWorker.controller')),
    )
    .toBe(true);
  await lonely.stop();

  const chat: { day: number; from: string; text: string }[] = [];
  for (let day = 0; day < 7; day++) {
    const date = shiftDay(MONDAY, day);
    for (const [from, { player, skill, days }] of Object.entries(players)) {
      if (!days.includes(day as never)) continue;
      await player.noonOf(date);
      for (const game of ['feathers', 'maze']) {
        await go(player, `#/${game}?daily=${date}`);
        await finish(player, game, date, skill);
      }
      chat.push({ day, from, text: await shared(player, day === days[0] ? from : undefined) });
    }
  }

  // Ana taps each link, the latest first. Bo and Mo paste the whole chat, and Zed only Sunday's part.
  const { Ana, Bo, Mo, Zed } = players;
  for (const { from, day, text } of chat.toReversed().filter(({ from }) => from !== 'Ana')) {
    await go(Ana.player, addressIn(text));
    await Ana.player.sees(new RegExp(`^${from}: \\d+ steps`));
    if (day === 6) await use(Ana.player, 'Add friend');
    await Ana.player.sees(/Their week is in your table/);
  }
  for (const { player } of [Bo, Mo])
    await paste(
      player,
      chat.map(({ text }) => text),
    );
  await paste(
    Zed.player,
    chat.filter(({ day }) => day === 6).map(({ text }) => text),
  );

  const table = await tableOf(Ana.player, 'Ana');
  expect(table.map((row) => row.replace(/ \d+/g, ' n'))).toEqual([
    'Ana n n n n n n n n',
    'Bo n . . n . . n n',
    'Mo n . . . . . n n',
    'Zed . . n . . . n n',
  ]);
  expect(table[0]).toBe('Ana 6 6 6 6 6 6 6 42');
  for (const [name, { player }] of Object.entries(players)) {
    await go(player, '#/');
    expect(await tableOf(player, name)).toEqual(table);
  }

  await Zed.player.noonOf(shiftDay(MONDAY, 7));
  await Zed.player.reload();
  await Zed.player.button(/^Last week Ana won with 42/).tap();
  await expect(Zed.player.page.getByRole('row', { name: /^Ana .* 42$/ })).toBeVisible();
  await Zed.player.text('Earlier weeks').tap();
  await Zed.player.sees('Ana won with 42');
});

test.describe('with one friend', () => {
  let ana: Profile, bo: Profile;
  test.beforeEach(async ({ browser, site }) => {
    [ana, bo] = [
      await newProfile(browser, site.url, 'Asia/Tokyo'),
      await newProfile(browser, site.url),
    ];
  });

  async function anaShares(game: string, day = MONDAY, name = 'Ana') {
    await ana.noonOf(day);
    await ana.open(`#/${game}?daily=today`);
    await finish(ana, game, day, 'par');
    return addressIn(await shared(ana, name));
  }

  test('a link stores nothing until Add friend, and the card tells where the routes parted', async () => {
    await bo.open(await anaShares('feathers'));
    await bo.sees(/^Ana: (\d+) of \1 stars$/);
    expect(Object.keys(await bo.stored()).join()).not.toContain('friend');
    await use(bo, 'Add friend');
    await use(bo, 'Match this');
    await finish(bo, 'feathers', MONDAY, 'less');
    await bo.sees(/^Ana left your route at turn \d+/);
    await bo.sees('Puzzle: 2nd of 2. Week: 2nd of 2.');
    await use(bo, 'Menu');
    await expect(bo.page.getByRole('button', { name: /^Friends/ })).toHaveAccessibleName(
      /2nd of 2/,
    );
  });

  test('a sender can still be added after the race that their link began', async () => {
    await bo.open(await anaShares('feathers'));
    await use(bo, 'Match this');
    await finish(bo, 'feathers', MONDAY, 'poor');
    await expect(bo.page.locator('.map polyline.other')).toHaveCount(1);
    await use(bo, 'Add friend');
    await bo.sees('Their week is in your table. You are 2nd of 2.');
    await use(bo, 'Your result');
    await bo.sees('Puzzle: 2nd of 2. Week: 2nd of 2.');
  });

  test('a link of last week says that the week is over, and that its puzzle gives no points', async () => {
    const link = await anaShares('feathers');
    await bo.noonOf(shiftDay(MONDAY, 7));
    await bo.open(link);
    await use(bo, 'Add friend');
    await bo.sees('That week is over. You were 2nd of 2.');
    await use(bo, 'Match this');
    await finish(bo, 'feathers', MONDAY, 'par');
    await bo.sees('A past day gives no points.');
  });

  test("the menu does not put the first try's place beside a better result", async () => {
    await bo.open(await anaShares('feathers'));
    await use(bo, 'Add friend');
    await use(bo, 'Match this');
    await finish(bo, 'feathers', MONDAY, 'less');
    await use(bo, 'Menu');
    await expect(bo.card('Feathers')).toContainText('stars, 2nd of 2');
    await bo.open('#/feathers?daily=today');
    await finish(bo, 'feathers', MONDAY, 'par');
    await use(bo, 'Menu');
    await expect(bo.card('Feathers').locator('p')).toHaveText(/(\d+) of \1 stars$/);
  });

  test('a hint that would cost points says so', async () => {
    await bo.open(await anaShares('maze'));
    await use(bo, 'Add friend');
    await use(bo, 'Match this');
    await bo.sees('Steps 0');
    await bo.press('wdsa'[movesFor('maze', MONDAY, 'par')[0]!]!, 'h');
    await bo.sees('With a hint this run is assisted, and earns no medal and no points.');
  });

  test('in Maze a friend is a ghost only after the first try', async () => {
    await bo.open(await anaShares('maze'));
    await use(bo, 'Add friend');
    await use(bo, 'Match this');
    await bo.sees('Steps 0');
    await expect(bo.page.locator('.ghost-snake')).toHaveCount(0);
    await finish(bo, 'maze', MONDAY, 'less');
    await use(bo, 'More');
    await use(bo, 'Race friends');
    await expect(bo.page.locator('.ghost-snake')).toHaveCount(1);
  });

  test('a link from tomorrow shows no board and no result', async () => {
    await bo.open(await anaShares('feathers', shiftDay(MONDAY, 1)));
    await bo.sees(/Come back on that day/);
    await expect(bo.page.locator('svg, text-grid').or(bo.text(/stars/))).toHaveCount(0);
  });

  test('a name stays text, and a friend can be renamed and removed', async () => {
    await bo.open(await anaShares('feathers', MONDAY, '<i>\u202eمحمد'));
    await use(bo, 'Add friend');
    await use(bo, 'Friends');
    await expect(bo.page.getByRole('rowheader').first()).toHaveText('<i>محمد');
    await bo.text('Your friends').tap();
    await bo.wait(400);
    await bo.text('Rename or remove').tap();
    await bo.page.getByLabel('Name', { exact: true }).fill('Ana');
    await use(bo, 'Rename');
    await expect(bo.page.getByRole('rowheader').first()).toHaveText('Ana');
    await bo.wait(400);
    await bo.text('Rename or remove').tap();
    await use(bo, 'Remove');
    await use(bo, 'Remove');
    await bo.sees(/^Share one of today's puzzles/);
  });

  test("the last release asks for an update at a week's link, and opens a named run", async ({
    browser,
  }) => {
    const week = await anaShares('feathers');
    await ana.open('#/bird?seed=1');
    await ana.press(...'4444');
    const named = addressIn(await shared(ana));
    await bo.open(named);
    await bo.sees('Can you beat Ana?');

    const folder = test.info().outputPath('release-2');
    unpackRelease(2, folder);
    const old = await serve(folder);
    const player = await newProfile(browser, old.url);
    await player.open(named);
    await player.sees('Final score 1');
    await player.open(week);
    await expect(player.page.locator('main')).toContainText('newer release');
    await old.stop();
  });

  test('in Safari on iOS (a stand-in), the page offers Copy', async ({ browser, site }) => {
    const safari = await newProfile(browser, site.url, undefined, { userAgent: 'iPhone' });
    await safari.open(await anaShares('feathers'));
    await safari.sees(/this link does not reach it/);
    await use(safari, 'Copy');
    await expect(safari.page.getByLabel('Link', { exact: true })).toHaveValue(safari.page.url());
  });
});
