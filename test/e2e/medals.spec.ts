import { longSnakeRun } from '../bench/long-run';
import { expect, test } from './fixtures';
import { GAMES } from './games';
import { nearlyWon } from './nearly-won';

const entry = (key: string, data: unknown) => ({ [`ascii-arcade/${key}`]: { format: 1, data } });

/** A saved run of Snake at 220 points, which runs into the wall if it is left alone. */
const AT_220 = longSnakeRun((_, length) => length < 24, 'medium');

test('a medal and the way to the next show at the end of a run, and the medal on the menu and in Records', async ({
  player,
  page,
}) => {
  await player.store(entry('run/snake/own', AT_220));
  await player.open('#/snake');
  await player.press('p');
  await player.wait(1600);
  await player.sees('Score 220');
  await expect(page.locator('main')).not.toContainText(/Bronze|Silver/);
  await player.wait(9000);
  await expect(page.getByRole('status')).toContainText(/Bronze medal\s+30 more for Silver/);
  await player.tap('Menu');
  await expect(player.card('Snake')).toContainText(/Best 220.*Bronze/s);
  await player.wait(400);
  await player.button('Records').tap();
  await player.sees('1 of 36 medals');
  await player.sees('1 run played');
  await expect(page.getByRole('listitem').filter({ hasText: 'Bronze' })).toHaveText([
    /Snake\s+220\s+Bronze/,
    /Score 220\s+Bronze/,
  ]);
});

test('an assisted run and the computer earn no medal', async ({ player, page }) => {
  await player.store(entry('run/snake/own', { ...AT_220, run: { ...AT_220.run, help: 'hint' } }));
  await player.open('#/snake');
  await player.press('p');
  await player.wait(9000);
  await player.sees('Final score 220');
  await expect(page.locator('main')).not.toContainText(/Bronze|Silver/);
  await player.open('#/snake?seed=7&size=small&autopilot=on');
  while ((await player.phase()) !== 'over') await page.clock.runFor(60_000);
  await player.sees(/^Final score \d{3}/);
  await expect(page.locator('main')).not.toContainText(/Bronze|Silver|Gold|Platinum/);
});

for (const [board, slot, address, medals] of [
  ['fresh', 'own', '#/snake', 1],
  ['seeded', 'challenge', `#/snake?seed=${AT_220.run.seed}`, 0],
] as const) {
  test(`the replay of a run on a ${board} board has the medal of its end, and no other`, async ({
    player,
  }) => {
    await player.store(entry(`run/snake/${slot}`, AT_220));
    await player.open(address);
    await player.press('p');
    await player.wait(11_000);
    await player.sees('Final score 220');
    await expect(player.text('Bronze medal')).toHaveCount(medals);
    await player.choose('Replay');
    await player.button('Step back').waitFor();
    await expect(player.text('Bronze medal')).toHaveCount(medals);
    // The history keeps what the replay was told, also once the player has left it.
    await player.wait(400);
    await player.tap('Beat this');
    await player.sees('Best 220');
    await player.page.goBack();
    await player.button('Step back').waitFor();
    await expect(player.text('Bronze medal')).toHaveCount(medals);
  });
}

test("the end of a duel that passed the player's best says so", async ({ player }) => {
  const options = 'rival=easy&size=small&pace=normal&speedup=off&rocks=off';
  const recent = { earlier: { score: 3, options, stamp: 1 } };
  await player.store({
    ...entry('run/duel/own', nearlyWon()),
    ...entry('scores/duel', { played: 1, recent }),
  });
  await player.open('#/duel');
  await player.press('p');
  await player.wait(3000);
  await expect(player.page.getByRole('status')).toContainText(/You win.*New best length: 30/s);
});

test('each medal has its own letter, and the menu shows only the one earned', async ({
  player,
  page,
}) => {
  await player.store(entry('tally/duel/hard', [10, 0, 0]));
  await player.open('');
  await expect(player.card('Duel')).toContainText(/Mamba beaten.*Platinum/s);
  await expect(player.card('Duel').locator('.coin')).toHaveCount(1);
  await player.open('#/records');
  const letters = await page
    .locator('.best-scores li', { hasText: 'Duel' })
    .locator('.coins .coin')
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
    await expect(page.locator('menu-screen .today')).toBeInViewport({ ratio: 1 });
  });
}

test("a daily's end gives the day's best, the streak and the puzzle that is unplayed", async ({
  player,
  page,
}) => {
  // That day's feed lies straight above the snake.
  await page.clock.setSystemTime(new Date('2026-07-05T12:00Z'));
  await player.store(entry('daily/feast/2026-07-05', { best: 31, onTheDay: true }));
  await player.open('#/snake?daily=today');
  await player.press('s');
  await player.wait(6000);
  await player.reload();
  await player.sees('Final score 0');
  await player.sees('Streak 1');
  await player.press('Enter', 'w');
  await player.wait(6000);
  await player.sees('New best');
  await player.sees('Best 10');
  await player.choose('Replay');
  await player.sees('Daily of Sun, Jul 5');
  await page.goBack();
  await player.sees('New best');
  await player.wait(400);
  await player.choose('Next: Feathers');
  await expect(page).toHaveURL(/#\/feathers\?daily=2026-07-05$/);
  await player.press('Escape');
  await expect(player.card('Feast')).toContainText(/Best daily 31.*Bronze/s);
});

test('a win offers the next rival, whom Duel then proposes', async ({ player, page }) => {
  await player.store(entry('run/duel/own', nearlyWon()));
  await player.open('#/duel');
  await player.press('p');
  await player.wait(3000);
  await expect(page.getByRole('status')).toContainText(/You win.*Bronze medal/s);
  await player.tap('Next: Adder');
  await player.sees('Adder length 2');
  await player.press('Escape');
  await player.link('Duel').tap();
  await expect(player.button('Play Adder')).toBeFocused();
});

test('two friends play to three rounds, and then begin a new match', async ({ player, page }) => {
  const { start, end } = GAMES.find(({ id }) => id === 'duel')!;
  const rounds = (won: number) =>
    page.locator('.seat.green').getByRole('img', { name: `${won} of 3 rounds won` });
  // With this seed Green eats on its way to the collision.
  await player.open('#/duel?seed=1582');
  for (const won of [0, 1, 2]) {
    await expect(rounds(won)).toBeVisible();
    await player.button('Options').press('Enter');
    await expect(player.button(/^(Watch|New game)$/)).toHaveText(won === 0 ? 'Watch' : 'New game');
    await player.press('Escape');
    await player.press(...start);
    await end(player);
    await player.sees(won < 2 ? 'Green wins' : 'Green wins the match');
    await player.reload();
    await expect(player.button(won < 2 ? 'Next round' : 'Play again')).toBeFocused();
    await player.press('Enter');
  }
  await expect(rounds(0)).toBeVisible();
});
