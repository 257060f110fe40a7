import { tenYears } from '../bench/ten-years';
import { expect, test } from './fixtures';
import type { Player } from './player';

const day = (date: string, best: number) => ({
  [`ascii-arcade/daily/snake/${date}`]: { format: 1, data: { best, onTheDay: true } },
});
const section = ({ page }: Player, title: string) =>
  page.locator('section', { has: page.getByRole('heading', { name: title, exact: true }) });

test('an empty history says what will appear there', async ({ player }) => {
  await player.open('#/records');
  await player.sees('Play one to start a streak');
  await expect(section(player, 'Snake')).toContainText('Not played yet');
});

test('the calendar still gives the first try that an earlier release noted', async ({ player }) => {
  const data = { '01': [[9, 9], true, 'a', [6, 9]] };
  await player.store({ 'ascii-arcade/days/feathers/2026-06': { format: 3, data } });
  await player.open('#/records');
  await player.tap('1, 1 of 4 played, Platinum');
  for (const words of ['Best: 9 of 9 stars', 'First try: 6 of 9 stars']) await player.sees(words);
});

test('Settings offers Install for as long as the browser does', async ({ player, page }) => {
  await player.open('#/settings');
  await expect(player.button('Install')).toHaveCount(0);
  await page.evaluate(
    `dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.asked = true) }))`,
  );
  await player.button('Install').tap();
  expect(await page.evaluate('window.asked')).toBe(true);
  await expect(player.button('Install')).toHaveCount(0);
});

test("the calendar shows each day's results, and a past day can be played without changing the streak", async ({
  player,
  page,
}) => {
  await player.store({
    ...day('2026-05-30', 310),
    ...day('2026-05-31', 20),
    ...day('2026-06-14', 0),
  });
  await player.open('#/records');
  await player.sees('Streak 1 day, longest 2');
  await expect(player.button(/^16, /)).toBeDisabled();
  await player.tap('Previous month');
  await player.wait(400);
  await player.tap('30, 1 of 4 played, Silver');
  await player.sees('Best: score 310');
  await player.tap(/^29, /);
  await page.getByRole('link', { name: 'Play Snake' }).tap();
  await player.sees('Daily of Fri, May 29, a past day: no streak');
  await player.press('s');
  await player.wait(6000);
  await page.goBack();
  await player.sees('Fri, May 29');
  await player.sees('Best: score 0');
  await player.sees('Streak 1 day, longest 2');
});

test('recent scores are a chart, with the same in words', async ({ player }) => {
  await player.store(tenYears('2026-06-15'));
  await player.open('#/records');
  const snake = section(player, 'Snake');
  await expect(snake).toContainText(/20,0\d\d runs played/);
  await expect(snake.getByRole('img')).toHaveAccessibleName(/^Oldest first: (\d+, ){19}400$/);
  await expect(player.button('Menu')).toBeInViewport();
});

test.describe('practice', () => {
  test.beforeEach(async ({ player, page }) => {
    await player.open('#/snake?seed=20260705');
    await player.press('w');
    await player.wait(6000);
    await player.choose('Replay');
    await page.getByRole('slider').fill('3');
    await player.button('Play from here').tap();
    await player.sees('Practice, assisted: no record');
  });

  test('goes on from a point of a replay, sets no record, and can be tried again', async ({
    player,
  }) => {
    for (const begin of ['Resume', 'Play again']) {
      await player.wait(400);
      await player.tap(begin);
      await expect.poll(player.phase).toBe('countdown');
      expect(await player.find()).toEqual([7, 10]);
      await player.wait(6000);
      await player.sees('Final score 10');
    }
    await player.open('#/records');
    await player.sees('1 run played');
    await expect(section(player, 'Snake').getByRole('listitem')).toHaveCount(0);
  });

  test('is saved, and waits behind Options', async ({ player }) => {
    await player.press('p', 'a');
    await player.wait(1500 + 360);
    await player.press('Escape');
    await expect(player.card('Snake')).toContainText('Practice is saved');
    await player.chooseIn('Snake', 'Continue practice');
    await player.sees('Paused');
    expect(await player.find()).toEqual([7, 8]);
  });

  test('names the cause if its address is cut short', async ({ player, page }) => {
    await player.open(new URL(page.url()).hash.slice(0, -3));
    await expect(page.getByRole('alert')).toContainText('cut short');
  });
});

test('games from before they were counted add to the later ones', async ({ player }) => {
  await player.store({ ...day('2026-06-01', 260), ...day('2026-06-02', 20) });
  await player.open('#/records');
  await player.sees('2 runs played');
  await player.sees('Best daily: score 260');
  await player.open('#/snake');
  await player.press('s');
  await player.wait(6000);
  await player.open('#/records');
  await player.sees('3 runs played');
  await player.sees('Best daily: score 260');
});

test('the arrows move among the days', async ({ player }) => {
  await player.open('#/records');
  await player.button(/^3, /).tap();
  await player.press('ArrowUp');
  await player.sees('Wed, May 27');
  await expect(player.button(/^27, /)).toBeFocused();
});

test.describe('at 375 x 667', () => {
  test.use({ viewport: { width: 375, height: 667 } });

  test('Records opens on the best score of every game', async ({ player, page }) => {
    await player.store(day('2026-05-30', 310));
    await player.open('#/records');
    await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Best scores');
    const rows = section(player, 'Best scores').getByRole('listitem');
    await expect(rows.locator('b')).toHaveText([
      'Snake',
      'Rooms',
      'Feast',
      'Duel',
      'ASCII Bird',
      'Gauntlet',
      'Flappy',
      'Feathers',
      'Maze',
    ]);
    await expect(rows.first()).toHaveText(/Snake\s+310\s+Silver/);
    for (const row of await rows.all()) await expect(row).toBeInViewport({ ratio: 1 });
  });

  test('a tapped day stays under the finger, and is there on Back after a reload', async ({
    player,
    page,
  }) => {
    // Without smooth scrolling, any scroll is over at once.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await player.open('#/records');
    await player.button('Previous month').tap();
    await player.wait(400);
    const tapped = player.button(/^12, /);
    await tapped.evaluate((one) => one.scrollIntoView({ block: 'center' }));
    await page.evaluate('scrollBy(0, -200)');
    const place = await tapped.boundingBox();
    await player.tap(/^12, /);
    await player.sees('Tue, May 12');
    expect(await tapped.boundingBox()).toEqual(place);

    await player.link('Play Snake').tap();
    await player.sees(/^Daily of Tue, May 12/);
    await player.reload();
    await page.goBack();
    await player.sees('Tue, May 12');
    await expect(tapped).toHaveAttribute('aria-pressed', 'true');
    await expect(tapped).toBeInViewport({ ratio: 1 });
  });
});
