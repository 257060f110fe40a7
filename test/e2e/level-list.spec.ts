import { CHAPTERS } from '../../src/games/maze/path';
import { LEVELS } from '../../src/games/maze/rules/game';
import { largeLevels } from '../tools/large-levels';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { walk } from './puzzles';

async function seesOption(player: Player, name: string) {
  await player.reveal(name);
  await expect(player.button(name)).toBeVisible();
  await player.button('Close').tap();
  await player.wait(400);
}

test('a first level that was just drawn is in view in the list', async ({ player, page }) => {
  await player.open('#/maze');
  await page.getByRole('link', { name: 'Draw a level' }).tap();
  await page.getByLabel('Name').fill('First one');
  await player.tap('Levels');
  await expect(page.getByRole('link', { name: 'First one' })).toBeInViewport({ ratio: 1 });
});

test('so is a built-in level that was reached by another way', async ({ player, page }) => {
  await player.open('#/maze?level=23&pace=turns');
  await player.tap('Levels');
  await expect(page.getByRole('link', { name: /^23 / })).toBeInViewport({ ratio: 1 });
});

test('of many drafts the latest are drawn, and the rest on request', async ({ player, page }) => {
  await player.store(largeLevels(30));
  await player.open('#/maze');
  const drafts = page.getByRole('link', { name: 'Large' });
  await expect(drafts).toHaveCount(5);
  await player.tap('25 more');
  await expect(drafts).toHaveCount(30);
  await expect(drafts.nth(5)).toBeFocused();
});

test('the list is a path in chapters, with every level on it once', async ({ player, page }) => {
  await player.open('#/maze');
  await expect(page.locator('level-list h2')).toHaveText([
    'Room to grow',
    'Round the edge',
    'One way',
    'Portals',
    'Plates and gates',
    'Plain levels',
    'Endless',
    'A new level of any kind',
    'Your levels',
  ]);
  const groups = await page
    .locator('level-list h2 + .levels')
    .evaluateAll((lists) =>
      lists.map((list) =>
        [...list.querySelectorAll('bdi')].map((name) => parseInt(name.innerText)),
      ),
    );
  const chapters = groups.slice(0, 5);
  expect(chapters).toEqual(CHAPTERS.map(({ levels }) => levels));
  expect(chapters.map(([first]) => first)).toEqual([1, 7, 13, 19, 31]);
  expect(Math.min(...chapters.flatMap((levels) => levels.slice(1)))).toBeGreaterThan(30);
  expect(
    groups
      .slice(0, 7)
      .flat()
      .sort((a, b) => a - b),
  ).toEqual(LEVELS.map((_, at) => at + 1));
  await expect(player.button(/^pace/)).toHaveCount(0);
});

test('Next level leads from the first level to a knot, and from a chapter to the next', async ({
  player,
}) => {
  for (const [from, to] of [
    [1, 43],
    [39, 7],
  ] as const) {
    await player.open(`#/maze?level=${from}&pace=turns`);
    await walk(player, LEVELS[from - 1]!.route);
    await player.wait(2000);
    await player.tap('Next level');
    await player.sees(new RegExp(`^Level ${to}: `));
    await player.wait(400);
    await seesOption(player, 'pace turns');
  }
});

test('a pace chosen on an endless level is kept for those, and leaves the puzzles at turns', async ({
  player,
  page,
}) => {
  async function openFromList(number: number) {
    await player.open('#/maze');
    await page.getByRole('link', { name: new RegExp(`^${number} `) }).tap();
    await player.sees(new RegExp(`^Level ${number}: `));
    await player.wait(400);
  }
  await openFromList(25);
  await player.stepOptions('pace relaxed');
  await openFromList(26);
  await seesOption(player, 'pace normal');
  await openFromList(36);
  await seesOption(player, 'pace turns');
  await walk(player, LEVELS[35]!.route[0]!);
  await player.wait(2000);
  await player.sees('Steps 1');
});
