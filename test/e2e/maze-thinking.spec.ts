// Maze at `turns`: tracing, hints, and the day's level.
import { LEVELS, maze } from '../../src/games/maze/rules/game';
import { solve } from '../tools/solver';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { DAILY_ROUTE, FRIDAY, grip, STEPS, walk } from './puzzles';

const DAILY = '#/maze?daily=today';

async function use(player: Player, name: string) {
  await player.wait(2000);
  await player.choose(name);
}

test('a quick finger leaves out no cell, and a flick from the head is a step', async ({
  player,
}) => {
  await player.open('#/maze?level=1&pace=turns');
  await (
    await grip(player)
  )('B', 4);
  await player.up();
  await player.sees('Steps 4');
  await (
    await grip(player)
  )('C', 0.5);
  await player.up();
  await player.sees('Steps 5');
});

for (const [number, across] of [
  [7, 'the edge'],
  [19, 'a portal'],
] as const) {
  test(`a trace goes across ${across}, and back`, async ({ player }) => {
    const { route } = LEVELS[number - 1]!;
    await player.open(`#/maze?level=${number}&pace=turns`);
    let jumps = 0;
    for (const letter of route) {
      const [[row, column], before] = [await player.find(), await player.rows()];
      const [dx, dy] = STEPS[letter];
      const next = before[row + dy]?.[column + dx];
      // The finger stays on the board, which may be as wide as the screen.
      const cells = next === undefined ? 0.4 : 1;
      const trace = await grip(player);
      await trace(letter, cells);
      await expect.poll(player.rows).not.toEqual(before);
      if (next === undefined || /[A-D]/.test(next)) {
        jumps++;
        await trace(letter, -cells);
        await expect.poll(player.rows).toEqual(before);
        await trace(letter, cells);
        await expect.poll(player.rows).not.toEqual(before);
      }
      await player.up();
    }
    expect(jumps).toBeGreaterThan(0);
    await player.sees(`${route.length} steps`);
  });
}

test('Hint asks first, says how far to undo, and then leads to the finish', async ({ player }) => {
  await player.open('#/maze?level=3&pace=turns');
  await walk(player, 'BAABB');
  await use(player, 'Hint');
  await player.sees(
    'A hint gives the next move, or says how far to undo. A run with a hint sets no record. Restart to try for one.',
  );
  await use(player, 'Show hint');
  const words = await player.text(/^For a best finish, undo \d steps?$/).innerText();
  await player.press(...'z'.repeat(Number(/\d/.exec(words))));
  await player.sees(/^Hint: go/);
  while ((await player.phase()) !== 'over') {
    await player.press('h');
    const way = (await player.text(/^Hint: go/).innerText()).split(' ').at(-1)!;
    await walk(player, 'ABCD'[['up', 'right', 'down', 'left'].indexOf(way)]!);
  }
  await player.sees('Assisted by hints: no record');
  await expect(player.text(/medal/)).toHaveCount(0);
});

test("the day's level gives Platinum and 3 points at par, whatever was undone", async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime(FRIDAY);
  await player.open(DAILY);
  await player.sees(`Par ${DAILY_ROUTE.length}`);
  await expect(page.locator('.gate.open')).toHaveCount(0);
  await walk(player, DAILY_ROUTE.slice(0, 5));
  await player.press('z', 'r');
  await player.reload();
  await player.press('p');
  let wasOpen = false;
  for (const letter of DAILY_ROUTE) {
    await walk(player, letter);
    wasOpen ||= (await page.locator('.gate.open').count()) > 0;
  }
  expect(wasOpen).toBe(true);
  for (const words of ["Day's result par in 0:00, 3 points", 'Streak 1', 'Medal Platinum'])
    await player.sees(words);
  await player.open('#/');
  await expect(player.card('Maze')).toContainText('Platinum');
});

test('a new level of a kind outlasts a reload, and Next level makes another', async ({
  player,
  page,
}) => {
  await player.open('#/maze');
  await page.getByRole('link', { name: 'Meal order' }).tap();
  await player.sees('Steps 0');
  const rows = await player.rows();
  await player.reload();
  expect(await player.rows()).toEqual(rows);
  const seed = Number(/seed=(\d+)/.exec(page.url())![1]);
  await walk(player, solve(maze.start({ level: 'order', pace: 'turns' }, seed).maze)!);
  await use(player, 'Next level');
  await player.sees('Steps 0');
  expect(await player.rows()).not.toEqual(rows);
});

test('a day before the first has no level', async ({ player, page }) => {
  await player.open('#/maze?daily=2026-12-27');
  await expect(page.getByRole('alert')).toContainText('Maze has no daily game on 2026-12-27.');
});
