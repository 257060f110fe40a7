import { longSnakeRun } from '../bench/long-run';
import { expect, test } from './fixtures';
import { GAMES } from './games';
import { nearlyWon } from './nearly-won';
import type { Player } from './player';

const entry = (key: string, data: unknown) => ({ [`ascii-arcade/${key}`]: { format: 1, data } });
const card = ({ page }: Player, title: string) => page.locator('.card', { hasText: title });

/** A saved run of Snake at 220 points, which runs into the wall if it is left alone. */
const AT_220 = longSnakeRun((_, length) => length < 24, 'medium');

test('the way to the next medal shows in the run, and the medal at its end, on the menu and in Records', async ({
  player,
  page,
}) => {
  await player.store(entry('run/snake/own', AT_220));
  await player.open('#/snake');
  await player.press('p');
  await player.wait(1600);
  await expect(page.locator('.track')).toHaveText('30 more for Silver');
  await player.wait(9000);
  await expect(page.getByRole('status')).toContainText(/Bronze medal\s+30 more for Silver/);
  await player.tap('Menu');
  await expect(card(player, 'Snake')).toContainText(/Bronze.*Best 220/s);
  await player.sees('1 of 28 medals');
  await player.wait(400);
  await player.button('Records').tap();
  await player.sees('1 run played');
  await expect(page.getByRole('listitem')).toHaveText(/220\s+Bronze/);
});

test('an assisted run and the computer earn no medal', async ({ player, page }) => {
  await player.store(entry('run/snake/own', { ...AT_220, run: { ...AT_220.run, help: 'hint' } }));
  await player.open('#/snake');
  await player.press('p');
  await player.wait(9000);
  await player.sees('Final score 220');
  await expect(page.locator('main')).not.toContainText(/Bronze|Silver/);
  await player.open('#/snake?autopilot=on');
  await player.wait(500);
  await expect(page.locator('.track')).toHaveCount(0);
});

test('each medal has its own letter', async ({ player }) => {
  await player.store(entry('tally/duel/hard', [10, 0, 0]));
  await player.open('');
  await expect(card(player, 'Duel')).toContainText(/Platinum.*Mamba beaten/s);
  const letters = await card(player, 'Duel')
    .locator('.coin')
    .evaluateAll((coins) => coins.map((coin) => getComputedStyle(coin, '::before').content));
  expect(letters).toEqual(['"B"', '"S"', '"G"', '"P"']);
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
] as const) {
  test(`at ${width} x ${height} all of today is in view`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open('');
    await expect(page.locator('menu-screen .daily')).toBeInViewport({ ratio: 1 });
  });
}

test("a daily's end gives its first try, the streak and the next daily", async ({
  player,
  page,
}) => {
  // That day's feed lies straight above the snake.
  await page.clock.setSystemTime(new Date('2026-07-05T12:00Z'));
  await player.store(entry('daily/feast/2026-07-05', { best: 31, onTheDay: true }));
  await player.store(entry('days/feathers/2026-07', { '05': [0, true, 'a', null] }));
  await player.open('#/snake?daily=today');
  await player.sees('First try');
  await player.press('s');
  await player.wait(6000);
  await player.reload();
  await player.sees('First try');
  await player.sees('Streak 1');
  await player.press('Enter', 'w');
  await player.wait(6000);
  await player.sees('First try scored 0');
  await player.sees('Best 10');
  await player.tap('Replay');
  await player.sees('Daily of 2026-07-05');
  await page.goBack();
  await player.button('Next: Flappy').waitFor();
  await player.wait(400);
  await player.tap('Next: Flappy');
  await expect(page).toHaveURL(/#\/flappy\?daily=2026-07-05$/);
  await player.press('Escape');
  await expect(page.getByRole('link', { name: 'Daily Feast Bronze best 31' })).toBeVisible();
});

test('a win offers the next rival, whom the menu then remembers', async ({ player, page }) => {
  await player.store(entry('run/duel/own', nearlyWon()));
  await player.open('#/duel');
  await player.press('p');
  await player.wait(3000);
  await expect(page.getByRole('status')).toContainText(/You win.*Bronze medal/s);
  await player.tap('Next: Adder');
  await player.sees(/^Adder: Counts every step/);
  await player.press('Escape');
  await player.button('Computer').tap();
  await player.sees('Against Adder (computer, normal)');
});

test('two friends play to three rounds, and then begin a new match', async ({ player, page }) => {
  const { start, end } = GAMES.find(({ id }) => id === 'duel')!;
  const rounds = (won: number) =>
    page.locator('.seat.green').getByRole('img', { name: `${won} of 3 rounds won` });
  // With this seed Green eats on its way to the collision.
  await player.open('#/duel?seed=1582');
  for (const won of [0, 1, 2]) {
    await expect(rounds(won)).toBeVisible();
    await expect(player.button('Watch')).toHaveCount(won === 0 ? 1 : 0);
    await player.press(...start);
    await end(player);
    await player.sees(won < 2 ? 'Green wins' : 'Green wins the match');
    await player.reload();
    await player.press('Enter');
  }
  await expect(rounds(0)).toBeVisible();
});
