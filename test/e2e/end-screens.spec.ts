// However a run was played, its end has four buttons at most, and they fit a small phone.
import type { Locator } from '@playwright/test';
import { LEVELS } from '../../src/games/maze/rules/game';
import { fewestStars, flyCourse, onScreen } from '../tools/courses';
import { expect, test } from './fixtures';
import { WAYS } from './games';
import { nearlyWon } from './nearly-won';
import type { Player } from './player';
import { addressIn, SHARE_SHEET } from './profiles';
import { finishFeathers, finishMaze, FRIDAY, walk } from './puzzles';

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });

test.beforeEach(({ page }) => page.addInitScript(SHARE_SHEET));

/** Feathers refuses a crash, so each course is flown to its finish, short of par. */
async function flyPoorly(player: Player) {
  await player.page.locator('.stage').waitFor();
  const { seed, options } = await player.page.evaluate(
    () => document.querySelector('play-screen').visit.run,
  );
  await player.press(...flyCourse(seed, fewestStars, options).flaps.map(String));
}

const labelsOf = (buttons: Locator) =>
  buttons.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.innerText));

/** Checks the end screen, and gives its buttons, with those behind More. */
async function checkEnd(player: Player, name: string) {
  const { page } = player;
  await expect(page.locator('.play'), name).toHaveAttribute('data-phase', 'over');
  await player.wait(2000);
  const buttons = page.locator('.play button:visible');
  const labels = await labelsOf(buttons);
  expect(labels.length, `${name}: ${labels}`).toBeLessThanOrEqual(4);
  for (const button of await buttons.all())
    await expect(button, name).toBeInViewport({ ratio: 0.99 });
  if (labels.includes('More')) {
    await player.button('More').tap();
    labels.push(...(await labelsOf(page.locator('dialog button', { hasNotText: 'Close' }))));
    await player.press('Escape');
    await player.wait(400);
  }
  expect(labels, name).toEqual([...new Set(labels)]);
  const isPuzzle = await page.evaluate(
    () => document.querySelector('play-screen').visit.course.isPuzzle,
  );
  if (isPuzzle) expect(labels.join(), name).not.toMatch(/Replay|Review|Watch/);
  else expect(labels, name).toContain('Replay');
  expect(labels.join(), name).toMatch(/Menu|Back/);
  return labels;
}

/** A puzzle has no Replay, but its message has the address. */
async function replayAddress(player: Player, labels: string[]) {
  if (!labels.includes('Replay')) {
    await player.choose('Share');
    await expect.poll(() => player.page.evaluate('window.shared')).toBeDefined();
    return addressIn(await player.page.evaluate<string>('window.shared'));
  }
  await player.choose('Replay');
  await player.page.getByRole('slider').waitFor();
  return new URL(player.page.url()).hash.split('?')[0]!;
}

/** Plays the run just ended again in a race with it, as a friend would, and then as practice. */
async function checkRaceAndPractice(player: Player, play: () => Promise<unknown>) {
  const { page } = player;
  const replay = await replayAddress(player, await checkEnd(player, 'the run to race'));
  await player.open(replay.replace('replay', 'race'));
  await play();
  await checkEnd(player, 'a race');

  await player.open(replay);
  await player.button('Watch').tap();
  await player.wait(400);
  if (await page.locator('dialog').count()) await player.button('Show me').tap();
  await page.getByRole('slider').fill('0');
  await player.button('Play from here').tap();
  await page.locator('play-screen').waitFor();
  if ((await player.phase()) === 'paused') await player.press('p');
  await play();
  await checkEnd(player, 'practice');
}

for (const { id, name, own, seeded, start, end } of WAYS) {
  test(`the ends of ${name}`, async ({ player }) => {
    const play = () =>
      id === 'feathers' ? flyPoorly(player) : player.press(...start).then(() => end(player));
    const dailies = ['snake', 'bird', 'feathers', 'flappy'].includes(name)
      ? [`#/${id}?daily=today`, `#/${id}?daily=2026-06-01`]
      : [];
    // Feast and Maze's endless level have no wall ahead to end a run of any seed.
    const fresh = { feast: [], maze: ['#/maze?level=1'] }[id] ?? [own];
    for (const address of [...fresh, ...dailies, seeded]) {
      await player.open(address);
      await play();
      expect(await checkEnd(player, address)).toContain('Share');
    }
    await checkRaceAndPractice(player, play);
  });
}

test("an arcade daily with a best to race, and the computer's games", async ({ player, page }) => {
  // That day's feed lies straight above the snake.
  await page.clock.setSystemTime(new Date('2026-07-05T12:00Z'));
  await player.open('#/snake?daily=today');
  await player.press('w');
  await player.wait(6000);
  expect(await checkEnd(player, 'a daily')).toContain('Race your best');
  for (const game of ['feathers?seed=1', 'feathers?level=1', 'maze?level=1']) {
    await player.open(`#/${game}&autopilot=on`);
    await player.wait(20_000);
    await checkEnd(player, game);
  }
});

test('a win that offers the next rival', async ({ player }) => {
  await player.store({ 'ascii-arcade/run/duel/own': { format: 1, data: nearlyWon() } });
  await player.open('#/duel');
  await player.press('p');
  await player.wait(3000);
  expect(await checkEnd(player, 'a win')).toContain('Next: Adder');
});

test('levels and short courses, above par and at it', async ({ player }) => {
  const { route } = LEVELS[0]!;
  for (const [name, moves, lookBack] of [
    ['above par', `BBABC${route.slice(3)}`, ['Keep trying', 'Show me']],
    ['at par', route, []],
  ] as const) {
    await player.open('#/maze?level=1&pace=turns');
    await walk(player, moves);
    expect(await checkEnd(player, name)).toEqual(
      expect.arrayContaining([...lookBack, 'Next level', 'Levels', 'Share', 'Race your best']),
    );
  }
  await checkRaceAndPractice(player, () => walk(player, route));

  for (const [choose, lookBack] of [
    [fewestStars, ['Keep trying', 'Show me']],
    [onScreen, []],
  ] as const) {
    await player.open('#/feathers?level=1');
    await player.press(...flyCourse(0, choose, { level: '1' }).flaps.map(String));
    expect(await checkEnd(player, 'a short course')).toEqual(
      expect.arrayContaining([...lookBack, 'Next lesson', 'Courses', 'Share']),
    );
  }
});

test("the day's cards, with the other puzzle to play and without", async ({ player, page }) => {
  await page.clock.setSystemTime(FRIDAY);
  for (const finish of [finishFeathers, finishMaze, finishFeathers]) {
    await finish(player);
    expect(await checkEnd(player, finish.name)).toEqual(
      expect.arrayContaining(['Share', 'Play again', 'Race your best']),
    );
  }
});
