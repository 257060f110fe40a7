// The screen says whose run it is, whether it counts, and which day it belongs to.
import links from '../fixtures/links-1.json' with { type: 'json' };
import { flyCourse, onScreen } from '../tools/courses';
import { expect, test } from './fixtures';
import { NOON } from './player';

const HALF_A_DAY_MS = 43_200_000;

test('a hint says what it costs before it is taken, and marks the run on the menu', async ({
  player,
}) => {
  await player.open('#/bird');
  await player.tap('Hint');
  await player.sees('A run with a hint sets no record.');
  await player.wait(400);
  await player.tap('Show hint');
  await player.press('1');
  await player.sees('Assisted by hints: no record');
  await player.press('Escape');
  await player.sees('Continue, score 0, assisted');
});

test("after a night on a daily's end screen, Play again gives today's", async ({
  player,
  page,
}) => {
  await player.open('#/snake?daily=today');
  await player.press('w');
  await player.wait(HALF_A_DAY_MS);
  await player.sees('Daily of Mon, Jun 15');
  await player.reload();
  await player.tap('Play again');
  await player.sees("Today's daily");
  await expect(page).toHaveURL(/daily=2026-06-16$/);
  await player.press('w');
  await player.wait(180);
  await player.press('Escape');
  await player.sees('Streak 2');
});

for (const [day, words] of [
  ['2026-06-01', 'Mon, Jun 1, a past day: no streak'],
  ['2026-06-16', 'Tue, Jun 16, a future day: no streak'],
]) {
  test(`the daily of ${day} says ${words}, and offers today's`, async ({ player, page }) => {
    await player.open(`#/snake?daily=${day}`);
    await player.sees(`Daily of ${words}`);
    await player.choose("Today's daily");
    await expect(page).toHaveURL(/daily=2026-06-15$/);
    await expect(page.locator('.caption')).toContainText("Today's daily");
  });
}

test('a menu in view at midnight shows the new day', async ({ player, page }) => {
  await player.open('#/feathers?daily=today');
  await player.press(...flyCourse(20260615, onScreen).flaps.map(String), 'Escape');
  await expect(player.card('Feathers')).toContainText(/Par in 0:00.*Result/s);
  await page.clock.pauseAt(NOON.getTime() + HALF_A_DAY_MS + 1000);
  await player.sees("Today's puzzles, Tue, Jun 16");
  await expect(player.card('Feathers')).toContainText(/Catch the stars.*Play/s);
});

test('a watched game can be played instead', async ({ player }) => {
  await player.open('#/snake?seed=7&autopilot=on');
  await player.sees('The computer is playing');
  await player.tap('Play myself');
  await player.sees('Swipe anywhere');
});

test("someone else's replay is not about you, and can be played instead", async ({
  player,
  page,
}) => {
  const { code, steps } = links.find((link) => link.code.startsWith('1-bird'))!;
  await player.watch(`#/replay/${code}`);
  await page.getByRole('slider').fill(String(steps));
  await player.sees(/^The (player|computer) /);
  await player.tap('Play myself');
  await expect(player.button('Flap 0')).toBeVisible();
});

test('against the computer it is You, and the standing is shown, also among the rivals', async ({
  player,
  page,
}) => {
  await player.open('#/duel?size=small&rival=normal');
  await player.stepOptions('rival Adder');
  await player.sees('Mamba length 2');
  await player.press('w');
  while ((await player.phase()) !== 'over') await player.wait(10_000);
  await expect(page.getByRole('status')).toContainText(/Mamba wins\s*Won 0, lost 1/);
  await expect(page.getByRole('status')).not.toContainText('Green');
  await player.press('Escape');
  await player.link('Duel').tap();
  await expect(player.button(/^Mamba/)).toContainText('Won 0, lost 1');
  await player.wait(400);
  await player.tap(/^Mamba/);
  await player.sees('Mamba length 2');
});

test("a game's link opens from the middle of a message", async ({ player, page }) => {
  await player.open('#/open');
  await page.getByRole('textbox').fill(`no replay sorry, try ${player.url}#/snake?seed=7&beat=20`);
  await player.press('Enter');
  await player.sees('To beat 20');
});

test('ASCII Bird asks for a flap only while it can take one', async ({ player, page }) => {
  const prompt = page.locator('.prompt');
  await player.open('#/bird?seed=1');
  await player.press('0');
  await expect(prompt).toHaveText('(score 0) 0-4?');
  await player.press('p');
  await expect(prompt).toHaveText('(score 0)');
  await player.press('p', '0', '0');
  await player.sees('Final score 0');
  await expect(prompt).toHaveText('(score 0)');
});

test('flaps that land in one cell all have their mark there', async ({ player, page }) => {
  await player.open('#/bird?seed=1');
  await player.tap('Hint');
  await player.wait(400);
  await player.tap('Show hint');
  await player.press('4');
  const marks = await page
    .locator('.landing')
    .evaluateAll((cells) =>
      cells.flatMap((cell) =>
        ['::before', '::after'].map((mark) => getComputedStyle(cell, mark).content),
      ),
    );
  expect(await page.locator('.landing').count()).toBeLessThan(5);
  expect(marks.join().match(/\d/g)!.sort()).toEqual([...'01234']);
});

test('a snake at a rock is told to turn', async ({ player }) => {
  await player.open('#/feast?seed=8&rocks=on');
  await player.press('w');
  await player.wait(600);
  await player.sees('A rock is in the way: turn');
  await player.step('right');
  await expect(player.text(/A rock/)).toHaveCount(0);
});

test('Export is confirmed', async ({ player }) => {
  await player.open('#/settings');
  await player.tap('Export');
  await player.sees('Exported ascii-arcade-2026-06-15.json.');
});

test('a second tap on Share is ignored while the sheet is open (a stand-in)', async ({
  player,
  page,
}) => {
  await page.addInitScript(
    'window.sheets = 0; navigator.share = () => new Promise(() => sheets++)',
  );
  await player.watch(`#/replay/${links[0]!.code}`);
  await player.tap('Share');
  await player.tap('Share');
  expect([await page.evaluate('sheets'), await page.getByRole('dialog').count()]).toEqual([1, 0]);
});

test('a fault of our own is called that, and logged', async ({ player, page }) => {
  await page.addInitScript(`crypto.getRandomValues = () => { throw new TypeError('no dice'); }`);
  const logged = page.waitForEvent('console', (line) => line.text().includes('no dice'));
  await player.open('#/snake');
  await player.sees(/^This is a fault in the app.*no dice/);
  expect((await logged).type()).toBe('error');
});
