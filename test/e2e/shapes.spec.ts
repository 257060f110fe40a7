// A new Snake, Feast or Duel takes the shape that fits the screen, and keeps it from its first move.
import { expect, test } from './fixtures';
import { GAMES } from './games';
import { type Player, settingsOf } from './player';

const UPRIGHT = { width: 390, height: 844 };
const ON_ITS_SIDE = { width: 844, height: 390 };
/** Columns and rows at the medium size. */
const [TALL, WIDE, SQUARE] = [
  [16, 26],
  [26, 16],
  [20, 20],
];

async function gridOf(player: Player) {
  const rows = await player.rows();
  return [rows[0]?.length, rows.length];
}

const hasShape = (player: Player, shape: number[]) =>
  expect.poll(() => gridOf(player)).toEqual(shape);
const boardBox = async ({ page }: Player) => (await page.locator('.board').boundingBox())!;

for (const [width, height, share, shape] of [
  [390, 844, 70, TALL],
  [390, 664, 70, TALL],
  [375, 553, 70, TALL],
  [844, 390, 60, WIDE],
] as const) {
  for (const game of ['snake', 'feast', 'duel?rival=easy', 'duel?rival=friend']) {
    test(`at ${width} x ${height} a new ${game} covers ${share}% of the screen, and holds still at the first move`, async ({
      player,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await player.open(`#/${game}`);
      await hasShape(player, shape);
      await expect(page.locator('.board')).toBeInViewport({ ratio: 0.999 });
      const box = await boardBox(player);
      expect((100 * box.width * box.height) / (width * height)).toBeGreaterThanOrEqual(share);

      await player.press('w', 'ArrowUp');
      while ((await player.phase()) !== 'playing') await player.wait(500);
      await player.wait(180);
      expect(await boardBox(player)).toEqual(box);
    });
  }
}

test('a phone that is turned before the first move gets another board', async ({
  player,
  page,
}) => {
  await player.open('#/snake');
  await hasShape(player, TALL);
  await page.setViewportSize(ON_ITS_SIDE);
  await hasShape(player, WIDE);
  await page.setViewportSize(UPRIGHT);
  await hasShape(player, TALL);
});

test('a phone that is turned during a run keeps its board, also after a reload, until the next run', async ({
  player,
  page,
}) => {
  await player.open('#/snake');
  await hasShape(player, TALL);
  await player.step('up');
  const rows = await player.rows();
  await page.setViewportSize(ON_ITS_SIDE);
  await player.sees('Paused');
  expect(await player.rows()).toEqual(rows);
  await expect(page.locator('.board')).toBeInViewport({ ratio: 0.999 });
  await player.reload();
  expect(await player.rows()).toEqual(rows);

  await player.press('p');
  await player.wait(6000);
  await hasShape(player, TALL);
  await player.tap('Play again');
  await hasShape(player, WIDE);
});

test('a match goes on when the phone is turned between its rounds', async ({ player, page }) => {
  await player.open('#/duel?rival=friend');
  await hasShape(player, TALL);
  await player.press('w', 'ArrowUp');
  await GAMES.find(({ id }) => id === 'duel')!.end(player);
  const tally = (await player.text(/^Green \d, Blue \d/).textContent())!;
  await player.tap('Next round');
  await page.setViewportSize(ON_ITS_SIDE);
  await hasShape(player, WIDE);
  await player.wait(400);
  await player.choose('New game');
  await player.sees(`Your first move replaces your saved match: ${tally}.`);
});

test('a seed or a day with no shape is square', async ({ player }) => {
  for (const address of ['#/snake?seed=7', '#/feast?daily=today', '#/duel?seed=7']) {
    await player.open(address);
    await hasShape(player, SQUARE);
  }
});

for (const [width, height, shape] of [
  [390, 844, TALL],
  [375, 553, SQUARE],
  [844, 390, WIDE],
] as const) {
  test(`at ${width} x ${height} the shape fits the room beside the pad`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.store(settingsOf({ pad: true }));
    await player.open('#/snake');
    await hasShape(player, shape);
    const board = await boardBox(player);
    for (const name of ['Up', 'Right', 'Down', 'Left']) {
      await expect(player.button(name)).toBeInViewport({ ratio: 1 });
      const { x, y, width } = (await player.button(name).boundingBox())!;
      const isBeside = x + width <= board.x || x >= board.x + board.width;
      expect(isBeside || y >= board.y + board.height, name).toBe(true);
    }
    await player.tap('Up');
    await player.wait(180);
    expect([await player.phase(), await boardBox(player)]).toEqual(['playing', board]);
  });
}

for (const [width, height, shape] of [
  [375, 553, 'tall'],
  [844, 390, 'wide'],
] as const) {
  test(`at ${width} x ${height} the start's words keep clear of the first food`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const game of ['snake?', 'feast?', 'duel?rival=easy&'])
      for (const seed of [1, 2, 3, 4, 5, 6]) {
        await player.open(`#/${game}seed=${seed}&shape=${shape}`);
        const [food, first, last] = await Promise.all(
          ['.food', '.goal', '.zone'].map(
            async (part) => (await page.locator(part).boundingBox())!,
          ),
        );
        const isClear = food.y + food.height <= first.y || food.y >= last.y + last.height;
        expect(isClear, `${game}seed=${seed}`).toBe(true);
      }
  });
}
