import links from '../fixtures/links-4.json' with { type: 'json' };
import storage from '../fixtures/storage-1-full.json' with { type: 'json' };
import { expect, test } from './fixtures';
import { WAYS } from './games';
import { NOON, type Player } from './player';
import { finishFeathers, finishMaze, FRIDAY } from './puzzles';

/** Opens the page with its scripts held back, and returns the function that lets them through. */
async function openSlowly({ page, url }: Player, address = '') {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
  await page.goto(url + address, { waitUntil: 'commit' });
  await page.locator('#first-screen footer').waitFor({ state: 'attached' });
  return async () => {
    release();
    await page.locator('arcade-app main').waitFor();
  };
}

const places = ({ page }: Player) =>
  page
    .locator('.menu :is(h1, h2, h3, .card, .picture, .card > p, .card button, footer button)')
    .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));

test.describe('with no script at all', () => {
  test.use({ javaScriptEnabled: false });

  test('the menu is there, and its games are links', async ({ page, site }) => {
    await page.goto(site.url);
    await page.getByRole('link', { name: 'Feast', exact: true }).tap();
    await expect(page).toHaveURL(/#\/feast$/);
  });
});

for (const [game, name, words] of [
  ['Snake', 'Snake', 'Score 0'],
  ['Feathers', 'Play', "Today's daily"],
  ['Maze', 'More', 'First bite'],
] as const) {
  test(`${name} on the card of ${game} can be tapped before the script has arrived`, async ({
    player,
    page,
  }) => {
    const arrive = await openSlowly(player);
    await player.card(game).getByText(name, { exact: true }).tap();
    await arrive();
    await expect(page.locator('arcade-app main')).toContainText(words);
  });
}

/** Who comes to the menu, on which day, and what they have done before. */
const VISITORS: Record<string, [Date, (player: Player) => Promise<unknown>]> = {
  'a newcomer': [FRIDAY, async () => {}],
  'a regular': [NOON, (player) => player.store(storage)],
  'one who has done both puzzles': [
    FRIDAY,
    async (player) => {
      await player.store(storage);
      await finishFeathers(player);
      await finishMaze(player);
      await player.page.goto('about:blank');
    },
  ],
};

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [320, 568],
  [1280, 800],
] as const) {
  for (const [who, [day, prepare]] of Object.entries(VISITORS)) {
    test(`nothing jumps for ${who} at ${width} x ${height}`, async ({ player, page }) => {
      await page.setViewportSize({ width, height });
      await page.clock.setSystemTime(day);
      await prepare(player);
      const arrive = await openSlowly(player);
      const look = async () => [
        await places(player),
        await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor),
      ];
      const before = await look();
      await arrive();
      expect(await look()).toEqual(before);
      await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
      await expect(player.button('Install')).toHaveCount(who === 'a newcomer' ? 0 : 1);
      expect(await look()).toEqual(before);
    });
  }
}

for (const address of ['#/snake', '#/replay/1-bird', '#/settings']) {
  test(`${address} never shows the menu`, async ({ player, page }) => {
    const arrive = await openSlowly(player, address);
    await expect(page.locator('.menu')).toBeHidden();
    await arrive();
    await expect(page.locator('.menu')).toHaveCount(0);
  });
}

const linkOf = (start: RegExp) => links.find(({ code }) => start.test(code))!.code;

for (const [what, address] of [
  ...WAYS.map(({ name, seeded }) => [name, seeded]),
  ['a race', `#/race/${linkOf(/^4-feathers/)}`],
  ['the link of a week with both puzzles', `#/replay/${linkOf(/^4-feathers.*-maze-/)}`],
]) {
  test(`the page asks at once for all the files of ${what}`, async ({ player, page }) => {
    const arrive = await openSlowly(player, address);
    const named = await page
      .locator('script[src], link[href]')
      .evaluateAll((all) => all.map((one) => one.src ?? one.href));
    // A file that only the app would ask for, a round trip later, never comes.
    await page.route('**/assets/*', (route) =>
      named.includes(route.request().url()) ? route.fallback() : undefined,
    );
    await arrive();
    await expect(page.locator('.stage, .their-run')).toBeVisible();
  });
}

for (const { name, seeded, start, end } of WAYS) {
  test(`${name} is played and shared with no more files than it opens with`, async ({
    player,
    page,
  }) => {
    await page.addInitScript('navigator.share = async ({ text }) => { window.shared = text; }');
    await player.open(seeded);

    await page.route('**/assets/*', (route) => route.abort());
    await player.press(...start);
    await end(player);
    await player.choose('Share');
    await expect.poll(() => page.evaluate('window.shared')).toContain('#/replay/');
  });
}

test.describe('the script that follows a first board', () => {
  const LATER = '**/assets/later-*.js';

  async function crashSnake(player: Player) {
    await player.press('ArrowUp');
    await player.wait(5000);
    expect(await player.phase()).toBe('over');
  }

  test('may come after a run has ended, and then completes its end and reads swipes', async ({
    player,
    page,
  }) => {
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(LATER, (route) => released.then(() => route.continue()));
    await page.goto(`${player.url}#/snake?seed=7`, { waitUntil: 'commit' });
    await player.sees(/^Eat the red 0/);
    await crashSnake(player);
    await player.sees('Loading...');
    await expect(player.button('Menu')).toBeVisible();

    release();
    await player.sees('Final score 0');
    await expect(player.button('Play again')).toBeFocused();
    await player.press('Enter');
    await expect.poll(player.phase).toBe('ready');
    await player.wait(1000);
    await player.swipe('up');
    expect(await player.phase()).toBe('playing');
  });

  test('is said to be missing if it fails, and a reload brings the result', async ({
    player,
    page,
  }) => {
    const missing = 'Part of the app did not load. Check your connection, then reload.';
    await page.route(LATER, (route) => route.abort());
    await page.goto(`${player.url}#/snake?seed=7`);
    await player.sees(missing);
    await player.press('Escape');
    await crashSnake(player);
    await player.sees(missing);

    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), player.button('Reload').press('Enter')]);
    await player.sees('Final score 0');
  });
});

test("the link of a week shows its result without the puzzles' boards", async ({
  player,
  page,
}) => {
  await page.route(/assets\/(maze|feathers|snakes)-[\w-]{6}\.js/, () => {});
  await page.goto(`${player.url}#/replay/${linkOf(/^4-feathers.*-maze-/)}`, {
    waitUntil: 'commit',
  });
  await expect(page.locator('.their-run')).toBeVisible();
});
