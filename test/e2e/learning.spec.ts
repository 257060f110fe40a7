// Feathers' short courses, and the kinds of course in its week.
import { shortCourse } from '../../src/games/feathers/rules/short-courses';
import { fewestStars, flyCourse, onScreen } from '../tools/courses';
import { expect, test } from './fixtures';
import type { Player } from './player';

const WEDNESDAY = new Date('2026-12-30T12:00Z');

async function use(player: Player, name: string) {
  await player.wait(2000);
  await player.choose(name);
}

async function flyAtPar(player: Player, level: number, title = 'Lesson') {
  await player.sees(`${title}: ${shortCourse(level).name}`);
  await player.press(...flyCourse(0, onScreen, { level: String(level) }).flaps.map(String));
  await player.sees(/Platinum medal/);
}

test('a newcomer learns five courses and the new thing, and comes back to the daily', async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime(WEDNESDAY);
  await player.open('#/feathers?daily=today');
  await use(player, 'Learn first');
  for (const [done, level] of [2, 3, 4, 1, 5].entries()) {
    await flyAtPar(player, level, `Lesson ${done + 1} of 5`);
    await use(player, level < 5 ? 'Next lesson' : "Today's course");
  }
  await use(player, 'Learn updraughts');
  await flyAtPar(player, 7);
  await use(player, "Today's course");
  for (const words of ['Updraughts', 'Turn 1 of 22', "Today's daily"]) await player.sees(words);
  await expect(player.button(/^Learn/)).toHaveCount(0);

  await use(player, 'Courses');
  await expect(page.getByRole('link', { name: 'Platinum' })).toHaveCount(6);
  await use(player, 'Menu');
  await use(player, 'Records');
  await expect(page.locator('.total')).toContainText('0 of');
});

test('lessons that are finished below par lead on, and Back from the daily does not return to them', async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime(WEDNESDAY);
  await player.open('');
  await player.button('Play').first().tap();
  await use(player, 'Learn first');
  for (const [done, level] of [2, 3, 4, 1, 5].entries()) {
    await player.sees(new RegExp(`^Lesson ${done + 1} of 5`));
    await player.press(...flyCourse(0, fewestStars, { level: String(level) }).flaps.map(String));
    const onwards = level < 5 ? 'Next lesson' : "Today's course";
    await expect(page.locator('.primary')).toHaveText(onwards);
    await use(player, onwards);
  }
  await player.sees("Today's daily");
  await page.goBack();
  await expect(page.locator('menu-screen')).toBeVisible();
});

test('the courses that follow a race against a record go on to the next one', async ({
  player,
}) => {
  await player.open('#/feathers?level=9');
  await flyAtPar(player, 9, 'Course 9');
  await player.open('#/records');
  await use(player, 'Race');
  for (const level of [9, 10]) {
    await flyAtPar(player, level, `Course ${level}`);
    await use(player, 'Next course');
  }
  await player.sees(/^Course 11: /);
});

test('whoever goes on from the last lesson is not offered those that left no record', async ({
  player,
}) => {
  await player.open('#/feathers?level=5');
  await flyAtPar(player, 5, 'Lesson 5 of 5');
  await use(player, "Today's course");
  await player.sees("Today's daily");
  await expect(player.button('Learn first')).toHaveCount(0);
});

test('the offer can be skipped, and does not come back', async ({ player }) => {
  await player.open('#/feathers?daily=today');
  await use(player, 'Skip');
  await player.reload();
  await player.sees("Today's daily");
  await expect(player.button('Learn first')).toHaveCount(0);
});

test('the offer stands after a run that was given up', async ({ player }) => {
  const { flaps } = flyCourse(20260615, onScreen);
  await player.open('#/feathers?daily=today');
  await player.press(...flaps.slice(0, 20).map(String), 'r');
  await player.reload();
  await expect(player.button('Learn first')).toBeVisible();
});

test('a short course can be reviewed without losing its medal', async ({ player }) => {
  await player.open('#/feathers?level=1');
  await player.press(...'1000');
  await use(player, 'Show me');
  await player.sees(/^Your red 1 cost 4 stars/);
  await use(player, 'Back');
  await use(player, 'Play again');
  await flyAtPar(player, 1, 'Lesson 4 of 5');
});

test('another hand is shown, and a flap that it lacks is no move', async ({ player }) => {
  const options = { course: 'hand' };
  const seed = [1, 2, 3, 4, 5, 6, 7, 8].find(
    (one) => !flyCourse(one, onScreen, options).start.hand.includes(2),
  )!;
  const { start, flaps, turns } = flyCourse(seed, onScreen, options);
  await player.open(`#/feathers?course=hand&seed=${seed}`);
  await player.sees(`Hand ${start.hand.join(' ')}`);
  await expect(player.button('Flap 2')).toBeDisabled();
  await player.press('2');
  await player.sees(`Turn 1 of ${turns}`);
  await player.press(...flaps.map(String));
  await player.sees(/You finished on par/);
});

test('a finished course is shown as a map, with every star on it', async ({ player, page }) => {
  const { start, flaps, par } = flyCourse(7, onScreen, { course: 'storm' });
  await player.open('#/feathers?course=storm&seed=7');
  await player.press(...flaps.map(String));
  await expect(page.locator('.map .star')).toHaveCount(start.stars.filter(Number.isInteger).length);
  await expect(page.locator('.map .star.taken')).toHaveCount(par);
});
