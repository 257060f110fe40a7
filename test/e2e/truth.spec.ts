// The screen tells the truth, and a thing is known by what it is, whichever way it came.
import { encodeRun } from '../../src/core/links/links';
import { bird } from '../../src/games/bird/rules';
import { feathers } from '../../src/games/feathers/rules/game';
import { LEVELS, maze } from '../../src/games/maze/rules/game';
import { longSnakeRun } from '../bench/long-run';
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { solve } from '../tools/solver';
import { play } from '../unit/helpers';
import { expect, test } from './fixtures';
import { GAMES } from './games';
import { NOON, type Player } from './player';
import { walk } from './puzzles';

const DAILY = '#/feathers?daily=today';
const [best, fair] = [onScreen, lookingAhead(3)].map((choose) => flyCourse(20260615, choose));
const AT_PAR = encodeRun(
  feathers,
  play(feathers, {}, 20260615, 30, (_, turn) => [best.flaps[turn]]).run,
);
const ROUTE = [...LEVELS[0].route].map((letter) => 'wdsa'['ABCD'.indexOf(letter)]);
const DETOUR = [...'wds', ...ROUTE.slice(1)];

const entry = (key: string, data: unknown) => ({ [`ascii-arcade/${key}`]: { format: 1, data } });

async function playAt(player: Player, address: string, keys: unknown[]) {
  await player.open(address);
  await player.press(...keys.map(String));
  await player.wait(2000);
}

test("a race on tomorrow's course gives a best, and leaves the day's result open", async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime(NOON.getTime() - 86_400_000);
  await playAt(player, `#/race/${AT_PAR}`, fair.flaps);
  await player.sees('A future day: no points');
  await page.clock.setSystemTime(NOON);
  await player.open(DAILY);
  await player.sees(`Best ${fair.flight.score}`);
  await expect(player.text(/^Day's result/)).toHaveCount(0);
  await player.press(...best.flaps.map(String));
  await player.sees(/^Day's result par in 0:0\d, 3 points$/);
});

test('an invitation to a run at par asks to match it', async ({ player }) => {
  await player.open(`#/replay/${AT_PAR}`);
  await player.button('Match this').tap();
  await player.sees(`To match ${best.par}`);
});

test("a race's result is there when its link is opened again, and counts as a game", async ({
  player,
}) => {
  const code = encodeRun(bird, play(bird, {}, 1, 9, () => [0]).run);
  await player.open(`#/race/${code}`);
  await player.sees('This board can be rehearsed, so it earns no medal');
  await player.press(...'4444');
  await player.open(`#/replay/${code}`);
  await player.sees('Your best here: 1');
  await player.sees('You beat this run');
  await player.open('#/records');
  await player.sees('1 run played');
});

test('a win over your own best in a maze is still a win and a record after a reload', async ({
  player,
}) => {
  await playAt(player, '#/maze?level=1&pace=turns', DETOUR);
  await player.open('#/records');
  await player.button('Race').tap();
  await player.sees('A better run sets a record');
  await player.press(...ROUTE);
  await player.reload();
  await player.sees(/^You win/);
  await player.sees('New best');
});

test('a flight that stops short of the finish is no result, whatever its score', async ({
  player,
}) => {
  await playAt(player, DAILY, [...best.flaps.slice(0, 29), 'p']);
  await player.sees(/^Score 1\d$/);
  await expect(player.text(/^Day's result/)).toHaveCount(0);
  await player.open('#/records');
  await player.sees('Begun, no result');
  await playAt(player, DAILY, ['p', 'r', ...fair.flaps]);
  await player.open('#/records');
  await player.sees("Day's result: 10 of 12 stars in 0:00, 2 points");
});

test('a daily that was closed, or ended with 0, is told as that', async ({ player }) => {
  await player.open('#/feathers?seed=20260615&autopilot=on');
  await player.button('Show me').tap();
  await player.sees('The computer is playing');
  await player.open('#/snake?daily=today');
  await player.press('s');
  await player.wait(180);
  await player.press('p');
  await player.button('New game').press('Enter');
  await player.press('s');
  await player.wait(6000);
  await player.open('#/records');
  for (const words of ['A way was shown, no result', 'Best: score 0']) await player.sees(words);
});

test.describe('with a Silver run of Snake', () => {
  test.beforeEach(async ({ player }) => {
    await player.store(
      entry(
        'run/snake/own',
        longSnakeRun((_, length) => length < 28, 'medium'),
      ),
    );
    await playAt(player, '#/snake', ['p']);
    await player.wait(9000);
    await player.press('Enter');
  });

  test('the card keeps its best and its medal through other options and a saved step', async ({
    player,
  }) => {
    await player.wait(400);
    await player.stepOptions('size medium');
    await player.press('Escape');
    await expect(player.card('Snake')).toContainText('Best 260, medium');
    await player.link('Snake').tap();
    await expect.poll(player.rows).toHaveLength(40);
    await player.press('w');
    await player.wait(180);
    await player.press('Escape');
    await expect(player.card('Snake')).toContainText(
      /Best 260, medium.*Silver.*Continue, score 0/s,
    );
  });

  test('a worse run aims at the first medal that is not owned', async ({ player }) => {
    await player.press('s');
    await player.wait(6000);
    await player.sees('Your next medal: Gold at 500');
  });
});

for (const level of ['1', 'order']) {
  test(`in level ${level} the warning names the saved run, and the goal stays`, async ({
    player,
  }) => {
    const [first] = solve(maze.start({ level, pace: 'relaxed' }, 7).maze);
    await player.open(`#/maze?level=${level}&seed=7&pace=relaxed`);
    await walk(player, first);
    await player.wait(260);
    await player.press('r');
    await player.sees('Your first move replaces your saved run on this level.');
    await player.sees(/^Eat every digit/);
  });
}

test('a run on another level replaces none', async ({ player }) => {
  await playAt(player, '#/maze?level=1&pace=turns', ['d', 'd']);
  await player.open('#/maze?level=2&pace=turns');
  await player.sees(/^Eat every digit/);
  await expect(player.text(/replaces your saved/)).toHaveCount(0);
  await player.press('d');
  expect((await player.savedMoves('maze')).sort()).toEqual(['B', 'BB']);
});

test('a level has one best, at whatever pace', async ({ player }) => {
  await player.open('#/maze?level=1&pace=relaxed');
  for (const key of ROUTE) {
    await player.press(key);
    await player.wait(260);
  }
  await player.sees('New best');
  await playAt(player, '#/maze?level=1&pace=turns', DETOUR);
  for (const words of [`${DETOUR.length} steps`, `Best ${ROUTE.length}`]) await player.sees(words);
  await expect(player.text(/^New best/)).toHaveCount(0);
});

test('a best names its options, if others hold a better one', async ({ player }) => {
  const saved = (id: string, size: string, most: number) =>
    entry(`saved/snake/${id}`, {
      ...longSnakeRun((_, length) => length < most, size),
      id,
      stamp: 1,
      isFresh: true,
    });
  await player.store({ ...saved('r1', 'medium', 28), ...saved('r2', 'small', 6) });
  for (const [size, words] of [
    ['medium', 'New best'],
    ['small', 'New best with size small'],
  ]) {
    await playAt(player, `#/snake?size=${size}`, ['p']);
    await player.wait(9000);
    await player.sees(words);
  }
});

test('Duel says whom to beat, names lengths, and keeps the options last chosen for any rival', async ({
  player,
}) => {
  await player.open('#/duel?size=small&rival=normal');
  await player.sees('Green length 2');
  await player.press('w');
  while ((await player.phase()) !== 'over') await player.wait(10_000);
  await player.sees('Beat Adder to earn Silver');
  await player.wait(2000);
  await player.press('Enter');
  await player.wait(400);
  await player.stepOptions('rival Adder');
  await player.press('Escape');
  await player.link('Duel').tap();
  await player.button(/^Mamba/).waitFor();
  await player.wait(400);
  await player.tap(/^Mamba/);
  await player.sees('Mamba length 2');
  await player.wait(400);
  await player.reveal('size small');
  await expect(player.button('size small')).toBeVisible();
});

test('a match outlasts the app, is on the menu, and ends when a new one is asked for', async ({
  player,
  page,
}) => {
  const { start, end } = GAMES.find(({ id }) => id === 'duel')!;
  const round = async () => {
    await player.press(...start);
    await end(player);
  };
  // On a square board with this seed, Green eats on its way to the collision.
  await page.setViewportSize({ width: 560, height: 660 });
  await page.addInitScript(
    'addEventListener("DOMContentLoaded", () => (crypto.getRandomValues = (seeds) => seeds.fill(1582)))',
  );
  await player.store(entry('options/duel', { rival: 'easy' }));
  await player.open('#/duel?rival=friend');
  await round();
  await player.open('#/duel');
  await round();
  await player.reload();
  await player.sees('Green 2, Blue 0');
  await player.open('');
  await expect(player.card('Duel')).toContainText('Continue the match, 2 to 0');
  await player.chooseIn('Duel', 'New game');
  await player.sees('Your first move replaces your saved match: Green 2, Blue 0.');
  await round();
  await player.sees('Green 1, Blue 0');
});

test.describe('where calendars begin on Sunday', () => {
  test.use({ locale: 'en-US' });

  test("the calendar's week begins on Monday, as the table's does", async ({ player, page }) => {
    await player.open('#/records');
    await expect(page.locator('.days small').first()).toHaveText('M');
    // The 1st of that month is a Monday.
    await expect(player.button(/^1, /)).toHaveCSS('grid-column-start', '1');
  });
});
