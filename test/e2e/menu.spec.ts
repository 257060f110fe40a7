// The menu stays short whatever has been played, and every saved run can still be reached.
import released from '../fixtures/storage-1-full.json' with { type: 'json' };
import saved from '../fixtures/storage-3.json' with { type: 'json' };
import { expect, test } from './fixtures';
import { GAMES } from './games';
import type { Player } from './player';
import { DAILY_ROUTE, FRIDAY, walk } from './puzzles';

const MOST_TARGETS = 12;

const targets = ({ page }: Player) => page.locator('.menu :is(a, button, summary):visible').count();
const offerInstall = ({ page }: Player) =>
  page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));

async function openMenu(player: Player) {
  await player.open('');
  await expect(player.card('Maze').locator('.name small')).not.toBeEmpty();
}

/** Gives every game runs of several kinds, and leaves both of today's puzzles under way. */
async function saveEveryRun(player: Player) {
  await player.store({ ...released, ...saved });
  await player.open('#/feathers?daily=today');
  await player.press('1', 'p');
  await player.open('#/maze?daily=today');
  await walk(player, DAILY_ROUTE.slice(0, 2));
  await player.press('p');
}

test.beforeEach(({ page, player }) => page.clock.setSystemTime(FRIDAY).then(() => player.open('')));

test('the puzzles lead, and each game is there once, with a line on what it is', async ({
  player,
  page,
}) => {
  const titles = ['Feathers', 'Maze', 'Snake', 'Feast', 'Duel', 'ASCII Bird', 'Flappy'];
  await expect(page.locator('.card :is(h2, h3)')).toHaveText(titles);
  await expect(page.locator('.card > p')).toHaveText(titles.map(() => /(\S+ ){2}.*\.\s*$/));
  for (const title of titles.slice(0, 2))
    await expect(player.card(title).getByRole('button')).toHaveText(['Play', 'More']);
  await expect(page.locator('.coin')).toHaveCount(0);
});

test(`a new player has ${MOST_TARGETS} targets at most, also with an offer to install (a stand-in)`, async ({
  player,
}) => {
  await openMenu(player);
  await offerInstall(player);
  expect(await targets(player)).toBe(MOST_TARGETS);
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
] as const) {
  test(`at ${width} x ${height} Snake is in view, and with every run saved the menu is no longer`, async ({
    player,
    page,
  }) => {
    const measure = async () => {
      await openMenu(player);
      await expect(player.card('Snake')).toBeInViewport({ ratio: 1 });
      return [await targets(player), await page.evaluate('document.documentElement.scrollHeight')];
    };
    await page.setViewportSize({ width, height });
    const asNew = await measure();
    await saveEveryRun(player);
    expect(await measure()).toEqual(asNew);
    await expect(page.locator('.card')).toContainText(GAMES.map(() => /Continue/));
  });
}

test("Options on a paused game leads to each of that game's other runs", async ({
  player,
  page,
}) => {
  await saveEveryRun(player);
  for (const [title, label, address] of [
    ['Snake', 'Continue the challenge', /#\/snake\?seed=(?!1232862334|20261227)/],
    ['Snake', 'Continue practice', /#\/practice\//],
    ['Snake', /^Continue the daily of .*Jun 14/, /#\/snake\?daily=2026-06-14$/],
    ['Snake', /^Continue the daily of .*Dec 27/, /#\/snake\?seed=20261227&.*beat=40$/],
    ['Snake', 'Continue the race', /#\/snake\?seed=1232862334&/],
    ['Flappy', 'Continue the challenge', /#\/flappy\?seed=/],
    ['Duel', 'Continue your game', /#\/duel/],
  ] as const) {
    await player.open('');
    await player.chooseIn(title, label);
    await expect(page).toHaveURL(address);
    await player.sees('Paused');
  }
});

test("a puzzle's list begins with its saved runs", async ({ player, page }) => {
  await saveEveryRun(player);
  for (const [list, count] of [
    ['#/courses', 3],
    ['#/maze', 3],
  ] as const) {
    for (let at = 0; at < count; at++) {
      await player.open(list);
      const links = page.getByRole('link', { name: /^Continue/ });
      await expect(links).toHaveCount(count);
      await expect(links.nth(at)).toBeInViewport({ ratio: 1 });
      await links.nth(at).tap();
      await expect(page.locator('.play')).toHaveAttribute('data-phase', /paused|playing/);
    }
  }
});

test('a run that New game has set aside can be taken up again, until the first move', async ({
  player,
}) => {
  await player.open('#/snake');
  await player.press('w');
  await player.wait(360);
  await player.press('p');
  const rows = await player.rows();
  await player.choose('New game');
  await player.wait(400);
  await player.choose('Continue your game');
  await player.sees('Paused');
  expect(await player.rows()).toEqual(rows);
});

test('at 320 px the corner fits beside the figures, with one other run saved', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const id of ['snake', 'feast', 'flappy']) {
    await player.open(`#/${id}?daily=today`);
    await player.press('ArrowUp');
    await player.wait(200);
    await player.press('p');
    await player.open(`#/${id}`);
    for (const keys of [[], ['ArrowUp', 'p']]) {
      await player.press(...keys);
      await expect(player.button('Options')).toBeVisible();
      for (const part of await page.locator('.play :is(button, .stat):visible').all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('on a phone on its side, the whole menu is in view', async ({ player, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await player.open('');
  for (const name of ['Friends', 'Records', 'Settings'])
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  await expect(player.card('Flappy')).toBeInViewport({ ratio: 1 });
});

for (const [width, height] of [
  [390, 664],
  [375, 553],
] as const) {
  test(`at ${width} x ${height}, as under a browser's bars, Friends, Records and Settings are in view and cover no game`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openMenu(player);
    const last = (await player.card('Flappy').boundingBox())!;
    for (const name of ['Friends', 'Records', 'Settings']) {
      await expect(player.button(name)).toBeInViewport({ ratio: 1 });
      const { y } = (await player.button(name).boundingBox())!;
      expect(y).toBeGreaterThanOrEqual(last.y + last.height);
    }
  });
}

test('a card has both the best and a saved run of score 0', async ({ player }) => {
  await player.open('#/bird');
  await player.press('0');
  await player.store({
    'ascii-arcade/daily/bird/2026-06-14': { format: 1, data: { best: 30, onTheDay: true } },
  });
  await player.open('');
  for (const words of ['Best daily 30', 'Continue, score 0'])
    await expect(player.card('ASCII Bird').getByText(words)).toBeVisible();
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
  ] as const) {
    test(`at ${width} x ${height} the notice on offline play covers nothing`, async ({
      player,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      const notice = player.text('Ready to play offline.');
      await expect(notice).toBeInViewport({ ratio: 1 });
      const covered = await notice.evaluate((notice) => {
        const own = notice.getBoundingClientRect();
        return [...document.querySelectorAll('.menu :is(h1, h2, .card, .today, button)')]
          .filter((part) => {
            const { left, right, top, bottom } = part.getBoundingClientRect();
            return left < own.right && right > own.left && top < own.bottom && bottom > own.top;
          })
          .map((part) => part.textContent);
      });
      expect(covered).toEqual([]);
    });
  }
});
