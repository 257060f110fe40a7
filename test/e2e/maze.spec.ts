import { encodeRun } from '../../src/core/links/links';
import { newRun } from '../../src/core/run';
import { LEVELS, maze } from '../../src/games/maze/rules/game';
import { DESKTOP, expect, test } from './fixtures';
import { KEYS, type Player, type Way } from './player';

const WAYS: Way[] = ['up', 'right', 'down', 'left'];
const routeOf = (number: number) =>
  [...LEVELS[number - 1]!.route].map((letter) => WAYS['ABCD'.indexOf(letter)]!);
const walk = (player: Player, ways: Way[]) => player.press(...ways.map((way) => KEYS[way]));
const PAR = routeOf(1).length;

test('from the menu, the first level is finished by touch in real time', async ({
  player,
  page,
}) => {
  await player.open('');
  await player.card('Maze').getByRole('button', { name: 'More' }).tap();
  await expect(page.locator('.thumbnail')).toHaveCount(LEVELS.length);
  await player.wait(400);
  await page.getByRole('link', { name: /^1 First bite/ }).tap();
  await player.sees(`Par ${PAR}`);
  await player.wait(400);
  await player.stepOptions('pace turns');
  for (const [step, way] of routeOf(1).entries()) {
    if (way !== routeOf(1)[step - 1]) await player.swipe(way);
    await player.wait(260);
  }
  for (const words of ['You finished', `${PAR} steps`, 'That is par']) await player.sees(words);
  await player.sees('Platinum medal');
  await player.wait(2000);
  await player.tap('Next level');
  await player.sees(/^Level 43: /);
  await player.wait(400);
  await player.tap('Levels');
  await expect(page.getByRole('link', { name: /^1 First bite/ })).toHaveAccessibleName(/Platinum/);
  await player.press('Escape');
  await player.seesMenu();
});

test('a maze explains its two rarest things, and then the growth that its snake shows', async ({
  player,
}) => {
  await player.open('#/maze?level=tangle&seed=7&pace=turns');
  await player.sees(
    / Enter a letter, and come out of its twin\. Enter an arrow only as it points\.$/,
  );
  await player.open('#/maze?level=1&pace=turns');
  const foods = (await player.rows()).join('').match(/\d/g)!.length;
  for (const way of routeOf(1)) {
    await walk(player, [way]);
    if ((await player.rows()).join('').match(/\d/g)?.length !== foods) break;
  }
  await player.sees(/^Growing by \d\. (Eat \d more digits?|The \$ is open)/);
});

test('par is explained until the first finish', async ({ player }) => {
  await player.open('#/maze?level=1&pace=turns');
  await player.sees('Par is the best possible');
  await walk(player, routeOf(1));
  await player.open('#/maze?level=2&pace=turns');
  await expect(player.text('Par is the best possible')).toHaveCount(0);
});

test('a level with portals is finished by touch at turns, with an Undo', async ({ player }) => {
  await player.open('#/maze?level=19&pace=turns');
  const start = await player.rows();
  await player.swipe(routeOf(19)[0]!);
  await player.sees('Steps 1');
  await player.wait(400);
  await player.tap('Undo');
  expect(await player.rows()).toEqual(start);
  await player.reload();
  await player.sees('Steps 0');
  for (const way of routeOf(19)) await player.swipe(way);
  await player.sees('That is par');
});

test('a flick is one step, and a continued drag keeps stepping', async ({ player }) => {
  await player.open('#/maze?level=1&pace=turns');
  await player.down(40, 600);
  for (let move = 0; move < 5; move++) await player.drag('right', 20);
  await player.up();
  await player.sees('Steps 1');
  await player.down(40, 600);
  await player.drag('right', 20);
  await player.wait(200);
  for (let move = 0; move < 3; move++) await player.drag('right', 33);
  await player.up();
  await player.sees('Steps 5');
});

test('with no move left it says so, and Restart begins again with no warning', async ({
  player,
}) => {
  await player.open('#/maze?level=3&pace=turns');
  await walk(player, ['right', 'up', 'up', 'right', 'right']);
  await player.sees('No move left: Undo or Restart');
  await player.press('z');
  await player.sees('Steps 4');
  await player.press('r');
  await player.sees('Steps 0');
  await expect(player.text(/replaces your saved run/)).toHaveCount(0);
});

test('in real time Show me is offered before a run, in a pause and after a crash, and waits for each step', async ({
  player,
}) => {
  async function seesShowMe() {
    await player.reveal('Show me');
    await expect(player.button('Show me')).toBeVisible();
    await player.press('Escape');
  }
  await player.open('#/maze?level=1');
  await seesShowMe();
  await player.press('w');
  await player.wait(130);
  await player.press('p');
  await player.sees('Paused');
  await seesShowMe();
  await player.press('p');
  await player.wait(6000);
  await player.sees('No score');
  await player.choose('Show me');
  await player.sees('Par was lost at step 7, by going right. The green route goes down.');
  await player.wait(2000);
  await player.sees('Steps 6');
  await player.press(...'f'.repeat(PAR - 6));
  for (const words of [`${PAR} steps`, 'That is par']) await player.sees(words);
});

test("the player's best is raced as a ghost, and a better run counts", async ({ player, page }) => {
  await player.open('#/maze?level=1&pace=turns');
  await walk(player, ['up', 'right', 'down', ...routeOf(1).slice(1)]);
  await player.wait(2000);
  await player.choose('Race your best');
  await page.locator('.ghost-snake').waitFor();
  await walk(player, routeOf(1).slice(0, 6));
  await player.sees('1 meal ahead of the ghost');
  await walk(player, routeOf(1).slice(6));
  await player.sees(`You win: ${PAR} steps against ${PAR + 2} steps`);
  await player.sees(`Best ${PAR}`);
});

test('practice begins again where it was taken up, whatever was undone', async ({ player }) => {
  const start = { ...newRun(maze, { level: '1', pace: 'turns' }, 0), moves: 'BBBB', steps: 4 };
  await player.open(`#/practice/${encodeRun(maze, start)}`);
  await player.press('p', 'z', 'z');
  await player.sees('Steps 2');
  await player.press('r');
  await player.sees('Steps 4');
});

test('a run under way goes on from the top of the list', async ({ player, page }) => {
  await player.open('#/maze?level=7&pace=turns');
  await walk(player, routeOf(7).slice(0, 3));
  await player.press('Escape');
  await player.card('Maze').getByRole('button', { name: 'More' }).tap();
  await player.wait(400);
  await page.getByRole('link', { name: 'Continue level 7' }).tap();
  await player.sees('Steps 3');
});

test('at turns it can be played from its spoken words alone', async ({ player, page }) => {
  await player.open('#/maze?level=1&pace=turns');
  expect(await page.locator('.stage').ariaSnapshot()).toContain('Row 4: 7 wall, 3 floor, 1 wall.');
  for (let step = 0; step < 30 && (await player.phase()) !== 'over'; step++) {
    const words = await page.getByRole('status').ariaSnapshot();
    const open = /Open: ([^.]+)/.exec(words)![1]!.split(', ');
    const goals = [...words.matchAll(/(?:Food \d|Exit): ([^.]+)/g)].map(([, goal]) => goal!);
    const far = (goal: string) => goal.match(/\d+/g)!.reduce((sum, part) => sum + Number(part), 0);
    const [goal] = goals.sort((a, b) => far(a) - far(b));
    await player.press(KEYS[(open.find((way) => goal!.includes(way)) ?? open[0]) as Way]);
  }
  await player.sees(/^You finished/);
});

for (const [address, message] of [
  ['#/maze?level=0', 'There is no level "0"'],
  ['#/maze?level=25&pace=turns', 'An endless level has no pace "turns"'],
  ['#/maze?draft=nothing', 'This level is not on this device'],
]) {
  test(`${address} is refused with its cause`, async ({ player, page }) => {
    await player.open(address!);
    await expect(page.getByRole('alert')).toContainText(message!);
  });
}

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('a held key keeps stepping', async ({ player, page }) => {
    await player.open('#/maze?level=1&pace=turns');
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('ArrowRight');
    await player.sees('Steps 4');
  });
});
