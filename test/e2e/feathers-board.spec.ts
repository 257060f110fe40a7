// Seed 0 has a star in column 5 of row 1, and an obstacle in column 7 down to row 2.
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { middleOf, ring, tapOn } from './puzzles';
import { storeWeek } from './week';

const COURSE = '#/feathers?seed=0';
const [best, fair] = [onScreen, lookingAhead(3)].map((choose) => flyCourse(0, choose));

const heard = ({ page }: Player) => page.getByRole('status');
const boxOfBoard = async ({ page }: Player) =>
  (await page.locator('text-grid .board').boundingBox())!;
/** The first column in view, as the strip shows it. */
const firstColumn = ({ page }: Player) =>
  page.locator('.strip rect').getAttribute('x').then(Number);
const obstaclesOf = (rows: string[]) => rows.map((row) => row.replace(/[^#]/g, ' '));

/** The recorded course's obstacles in the 20 columns from `left` on. */
const obstaclesFrom = (left: number) =>
  Array.from({ length: 10 }, (_, row) =>
    Array.from({ length: 20 }, (_, at) =>
      best.start.obstacles.some(
        ({ column, side, height }) =>
          column === left + at && (side === 'top' ? row < height : row >= 10 - height),
      )
        ? '#'
        : ' ',
    ).join(''),
  );

async function showsFrom(player: Player, left: number) {
  await expect.poll(() => firstColumn(player)).toBe(left);
  expect(obstaclesOf(await player.rows())).toEqual(obstaclesFrom(left));
}

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('each flap that lands at the ceiling can be tapped', async ({ player }) => {
    await player.open(COURSE);
    await tapOn(player, ring(player, 4));
    for (const flap of [1, 2, 3]) {
      await tapOn(player, ring(player, flap));
      await expect.poll(() => player.savedMoves('feathers')).toEqual([`E${'ABCD'[flap]}`]);
      await player.press('ArrowLeft');
    }
  });

  test('a finger may slide to another ring, and a double tap flies once', async ({ player }) => {
    await player.open(COURSE);
    const [[x, from], [, to]] = [await middleOf(ring(player, 1)), await middleOf(ring(player, 3))];
    await player.down(x, from);
    await player.move([0, 0, to - from]);
    await player.up();
    await player.tapAt(x, to);
    await player.sees('Turn 2 of 30');
    expect(await player.savedMoves('feathers')).toEqual(['D']);
  });

  test('a whole course is flown by its rings, with every sign whole', async ({ player, page }) => {
    await player.open(COURSE);
    const board = await boxOfBoard(player);
    for (const flap of best.flaps) {
      await middleOf(ring(player, flap));
      const signs = await page
        .locator('.overlay i')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      for (const { x, y, right, bottom } of signs) {
        const margins = [x - board.x, board.x + board.width - right];
        margins.push(y - board.y, board.y + board.height - bottom);
        expect(Math.min(...margins)).toBeGreaterThan(-1);
      }
      await tapOn(player, ring(player, flap));
    }
    await player.sees('You finished on par');
  });
});

test('the arrows choose and are heard, Right flies, and digits fly with Shift too', async ({
  player,
}) => {
  await player.open(COURSE);
  await player.press('ArrowUp', 'ArrowUp');
  await expect(heard(player)).toContainText('2 would reach height 8.');
  await player.sees('Turn 1 of 30');
  await player.press('ArrowRight', 'ArrowUp');
  await expect(heard(player)).toContainText('1 would reach height 9, with 1 star.');
  await player.press('ArrowRight');
  await expect(heard(player)).toContainText('Turn 3, 1 taken. Height 9. In 2, gap 1 to 7.');
  await player.press('ArrowLeft', 'ArrowLeft', 'Shift+Digit2');
  await player.sees('Turn 2 of 30');
  await player.button('Point lower').dispatchEvent('click');
  await player.button('Fly there').dispatchEvent('click');
  await expect.poll(() => player.savedMoves('feathers')).toEqual(['CA']);
});

test('the view holds still for four turns while the bird crosses it', async ({ player }) => {
  await player.open(COURSE);
  for (const [turn, flap] of best.flaps.slice(0, 13).entries()) {
    await showsFrom(player, 8 * Math.floor(turn / 4));
    const [, column] = await player.find();
    expect(column).toBe(1 + 2 * (turn % 4));
    await player.press(String(flap));
  }
});

test.describe('the whole course is looked over without flying', () => {
  const LAST_VIEW = 42;
  test.beforeEach(async ({ player }) => {
    await player.open(COURSE);
    await player.press('0');
    await player.wait(400);
  });
  test.afterEach(async ({ player }) => {
    await player.sees('Turn 2 of 30');
    await player.press('0');
    await showsFrom(player, 0);
    await expect(heard(player)).toContainText('Turn 3, 0 taken. Height 2.');
  });

  test('by a drag, even one that begins on a ring', async ({ player, page }) => {
    const cell = (await page.locator('.overlay').first().boundingBox())!.width / 20;
    await player.down(...(await middleOf(ring(player, 2))));
    await player.drag('left', 3 * cell);
    await player.up();
    await showsFrom(player, 3);
    for (const left of [18, 33, LAST_VIEW]) {
      await player.down(360, 200);
      await player.drag('left', 15 * cell);
      await player.up();
      await showsFrom(player, left);
    }
    await expect(heard(player)).toContainText('In 58, the finish.');
  });

  test('by the strip', async ({ player, page }) => {
    const { x, y, width, height } = (await page.locator('.strip svg').boundingBox())!;
    await player.down(x + (width * 30) / 61, y + height / 2);
    await showsFrom(player, 20);
    await player.drag('right', width / 2);
    await player.up();
    await showsFrom(player, LAST_VIEW);
    await expect(heard(player)).toContainText('In 58, the finish.');
  });

  test('by keys, and by ear', async ({ player }) => {
    await player.press(']');
    await showsFrom(player, 8);
    await expect(heard(player)).toContainText('In 5, gap 5 to 10. In 7, star at 3.');
    await player.press('PageDown');
    await showsFrom(player, 16);
    await expect(heard(player)).toHaveText(/^\s*In 13, gap 4 to 6\./);
    await player.press(...']]]]]');
    await showsFrom(player, LAST_VIEW);
    await expect(heard(player)).toContainText('In 58, the finish.');
    await player.press('[', 'PageUp');
    await showsFrom(player, LAST_VIEW - 16);
  });
});

test('a spent flap says so on its button, and comes back with the last of the hand', async ({
  player,
}) => {
  const captions = () =>
    player.page
      .locator('.flaps small')
      .evaluateAll((all) =>
        all.map(
          (one) =>
            getComputedStyle(one, '::before').content + getComputedStyle(one, '::after').content,
        ),
      );
  const spent = async () =>
    (await captions()).flatMap((words, flap) => (/spent/.test(words) ? flap : []));
  await player.open(COURSE);
  await player.press(...'004003');
  expect(await spent()).toEqual([3, 4]);
  await player.wait(400);
  await player.tap('Flap 4');
  await player.sees('Flap 4 is spent.');
  await player.press(...'10');
  expect(await spent()).toEqual([1, 3, 4]);
  await player.press('2');
  expect(await spent()).toEqual([]);
  await expect(player.button('Flap 4')).toBeEnabled();
  await player.press('z');
  expect(await spent()).toEqual([1, 3, 4]);
});

for (const [width, height] of [
  [390, 844],
  [390, 664],
  [375, 553],
] as const) {
  test(`at ${width} x ${height} the board keeps its size through moves, a hint and a review`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.open('#/feathers?daily=today');
    await player.button('Skip').waitFor();
    const board = await boxOfBoard(player);
    async function isStill(words: string | RegExp) {
      await player.sees(words);
      await player.wait(2000);
      expect(await boxOfBoard(player), String(words)).toEqual(board);
    }
    const daily = flyCourse(20260615, lookingAhead(3));
    await player.tap('Skip');
    await isStill('Take the stars, and miss every #.');
    await player.press(...daily.flaps.slice(0, 12).map(String));
    await isStill('Turn 13 of 30');
    await player.tap('Hint');
    await player.wait(2000);
    await player.button('Show hint').tap();
    await isStill(/^For a best finish, undo/);
    await player.tap('Show me');
    await isStill(/^Your red/);
    await player.tap('Follow');
    await isStill(/^The best route goes on/);
    await player.tap('Next');
    await isStill('Mistake 2 of 2');

    await player.open(COURSE);
    await isStill('Turn 1 of 30');
    await player.press(...fair.flaps.slice(0, 9).map(String));
    await isStill('Turn 10 of 30');
    await player.open('#/feathers?level=2');
    await isStill(/^Lesson 1 of 5: /);
    await player.press('0');
    await isStill('Turn 2 of 3');
  });
}

test('a lesson spreads over the whole board, and its rings are where a finger finds them', async ({
  player,
  page,
}) => {
  await player.open('#/feathers?level=2');
  const board = await boxOfBoard(player);
  const finish = (await page.locator('.stage .finish').first().boundingBox())!;
  expect((finish.x - board.x) / board.width).toBeGreaterThan(0.8);
  expect(finish.x + finish.width).toBeLessThan(board.x + board.width);
  for (const flap of [2, 4]) await tapOn(player, ring(player, flap));
  await expect.poll(() => player.savedMoves('feathers')).toEqual(['CE']);
});

test('the first lesson has five separate rings, all inside the rows', async ({ player, page }) => {
  await player.open('#/feathers?daily=today');
  await player.button('Learn first').tap();
  await player.sees(/^Lesson 1 of 5: /);
  await expect(page.locator('.ring')).toHaveCount(5);
  const rows = page.locator('.stage [part=row]');
  const [top, bottom] = [(await rows.first().boundingBox())!, (await rows.last().boundingBox())!];
  let ceiling = top.y;
  for (const flap of [4, 3, 2, 1, 0]) {
    await middleOf(ring(player, flap));
    const { y, height } = (await ring(player, flap).boundingBox())!;
    expect(y).toBeGreaterThanOrEqual(ceiling);
    ceiling = y + height;
  }
  expect(ceiling).toBeLessThanOrEqual(bottom.y + bottom.height);
});

test('a sketch that an earlier release stored is flown, once, and can be undone', async ({
  player,
}) => {
  await storeWeek(player);
  await player.open('#/feathers?daily=today');
  await player.sees('Paused');
  await player.reload();
  await player.press('p');
  await player.sees(/^Turn 3 of/);
  expect(await player.savedMoves('feathers')).toContain('AB');
  expect(Object.keys(await player.stored()).join()).not.toContain('sketch');
  await player.press('z');
  await player.sees(/^Turn 2 of/);
});

test('a ring can be tapped while the view is still sliding on', async ({ player, page }) => {
  await player.open(COURSE);
  await player.press(...best.flaps.slice(0, 4).map(String));
  await player.sees('Turn 5 of 30');
  // The slide lasts a moment of real time, so its first frame is held here.
  await page.locator('.overlay.behind').evaluate((route) => (route.style.translate = '150px'));
  await player.wait(400);
  await tapOn(player, ring(player, best.flaps[4]!));
  await player.sees('Turn 6 of 30');
});
