import { expect, test } from './fixtures';
import { NOON, type Player } from './player';

const DAY_MS = 86_400_000;

async function playDaily(player: Player, game: string) {
  await player.wait(400);
  await player.chooseIn(game, 'Daily');
  await player.sees("Today's daily");
  await player.press('ArrowUp');
  await player.wait(6000);
  await player.button('Menu').tap();
}

test.describe('where it is already tomorrow', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the daily game has the local date as its seed, and the default options', async ({
    player,
    page,
  }) => {
    await player.open('#/snake?seed=20260616');
    const rows = await player.rows();
    await player.stepOptions('size medium');
    await player.press('Escape');
    await player.sees("Today's puzzles, Tue, Jun 16");
    await player.chooseIn('Snake', 'Daily');
    await player.sees("Today's daily");
    expect(page.url()).toMatch(/#\/snake\?daily=2026-06-16$/);
    expect(await player.rows()).toEqual(rows);
  });
});

test("it has its own slot, keeps the day's best through more tries, and sets no record", async ({
  player,
}) => {
  // That day's feed lies straight above the snake.
  await player.page.clock.setSystemTime(new Date('2026-07-05T12:00Z'));
  await player.open('#/snake?daily=2026-07-05');
  await player.press('w');
  await player.wait(180);
  await player.open('#/snake');
  expect(await player.phase()).toBe('ready');
  await player.press('Escape');
  await expect(player.card('Snake')).toContainText('A daily is saved');
  await player.chooseIn('Snake', 'Continue the daily of Sun, Jul 5');
  await player.wait(400);
  await player.button('Resume').tap();
  await player.wait(6000);
  await player.sees('Final score 10');
  await player.press('Enter', 's');
  await player.wait(6000);
  await player.sees('Final score 0');
  await player.sees('Best 10');
  await player.press('Escape');
  await expect(player.card('Snake')).toContainText('Best daily 10');
  expect(Object.keys(await player.stored()).join()).not.toContain('/best/');
});

test('the streak counts days played on their own date', async ({ player, page }) => {
  const onDay = async (days: number) => {
    await page.clock.setSystemTime(NOON.getTime() + days * DAY_MS);
    await player.open('');
  };
  await onDay(0);
  await playDaily(player, 'Snake');
  await onDay(1);
  await player.sees('Streak 1');
  await playDaily(player, 'Flappy');
  await player.sees('Streak 2');

  await onDay(3);
  await player.open('#/snake?daily=2026-06-17');
  await player.press('w');
  await player.wait(6000);
  await player.press('Escape');
  await playDaily(player, 'Snake');
  await player.sees('Streak 1');
});

test('a menu left open past midnight opens the new day', async ({ player, page }) => {
  await player.open('');
  await page.clock.setSystemTime(NOON.getTime() + DAY_MS);
  await player.card('Feathers').getByRole('button', { name: 'Play' }).tap();
  await player.sees("Today's daily");
  expect(page.url()).toMatch(/#\/feathers\?daily=2026-06-16$/);
});

for (const game of ['Snake', 'Feast', 'Flappy']) {
  test(`the daily of ${game} is on its start screen, and counts for the streak`, async ({
    player,
    page,
  }) => {
    await player.open('');
    await expect(player.card(game).locator('a, button')).toHaveCount(1);
    await player.chooseIn(game, 'Daily');
    await expect(page).toHaveURL(new RegExp(`#/${game.toLowerCase()}\\?daily=2026-06-15$`));
    await player.sees("Today's daily");
    await player.press('ArrowUp');
    await player.wait(400);
    await player.press('Escape');
    await player.seesMenu();
    await player.sees('Streak 1');
  });
}
