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
  await player.sees("Each day's results and your streak will stand here.");
  await expect(section(player, 'Snake')).toContainText('Not played yet');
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
  await player.sees('Streak 1, longest 2');
  await expect(player.button(/^16, /)).toBeDisabled();
  await player.tap('Previous month');
  await player.wait(400);
  await player.tap('30, 1 of 4 played, Silver');
  await player.sees('Best 310');
  await player.tap(/^29, /);
  await page.getByRole('link', { name: 'Play Snake' }).tap();
  await player.sees('Daily of Fri, May 29, a past day');
  await player.press('s');
  await player.wait(6000);
  await page.goBack();
  await player.sees('Friday, May 29, 2026');
  await player.sees('Best 0, first try 0');
  await player.sees('Streak 1, longest 2');
});

test('recent scores are a chart, with the same in words', async ({ player }) => {
  await player.store(tenYears('2026-06-15'));
  await player.open('#/records');
  const snake = section(player, 'Snake');
  await expect(snake).toContainText(/20,0\d\d games played/);
  await expect(snake).toContainText('Your last 10 average 418, up from 378.');
  await expect(snake.getByRole('img')).toHaveAccessibleName(/^Oldest first: (\d+, ){19}400$/);
  await expect(player.button('Menu')).toBeInViewport();
});

test.describe('practice', () => {
  test.beforeEach(async ({ player, page }) => {
    await player.open('#/snake?seed=20260705');
    await player.press('w');
    await player.wait(6000);
    await player.tap('Replay');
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
    await player.sees('1 game played');
    await expect(player.page.getByRole('listitem')).toHaveCount(0);
  });

  test('is saved, and waits behind More', async ({ player }) => {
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
  await player.sees('2 games played, best daily 260');
  await player.open('#/snake');
  await player.press('s');
  await player.wait(6000);
  await player.open('#/records');
  await player.sees('3 games played, best daily 260');
});

test("the arrows move among the days, and on a low screen a day's results come into view", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 844, height: 390 });
  await player.open('#/records');
  await player.button(/^3, /).tap();
  await expect(page.getByRole('link', { name: 'Play Flappy' })).toBeInViewport();
  await player.press('ArrowUp');
  await player.sees('Wednesday, May 27, 2026');
  await expect(player.button(/^27, /)).toBeFocused();
});
