import { flappy, PX } from '../../src/games/flappy/rules';
import { expect, test } from './fixtures';
import type { Player } from './player';

/** A seed whose first gap lies where a bird that flaps every 600 ms flies. */
const SEED = Array.from({ length: 999 }, (_, seed) => seed).find(
  (seed) => flappy.start({}, seed).flight.pipes[0]!.centre === 180 * PX,
);

async function tap(player: Player) {
  await player.down(200, 400);
  await player.up();
}

/** The figure stands apart from its spoken label, in the middle of the screen. */
const seesScore = (player: Player, score: number) =>
  expect(player.text(`Score ${score}`).locator('b')).toBeVisible();

async function savedMoves(player: Player) {
  await player.press('p');
  return player.savedMoves('flappy');
}

test.beforeEach(({ player }) => player.open(`#/flappy?seed=${SEED}`));

test('real taps pass a pipe, crash, and play again', async ({ player }) => {
  await player.wait(3000);
  for (let taps = 0; taps < 5; taps++) {
    await tap(player);
    await player.wait(608);
  }
  await seesScore(player, 1);
  await player.wait(2000);
  await player.sees('Final score 1');
  await player.tap('Play again');
  await tap(player);
  await seesScore(player, 0);
  expect(await player.phase()).toBe('playing');
});

test('no tap is dropped, however quick, and with a second finger resting', async ({ player }) => {
  await player.down(30, 700, 1);
  for (let taps = 0; taps < 3; taps++) await tap(player);
  await player.wait(200);
  expect(await savedMoves(player)).toEqual(['AAAA']);
});

test('Space and Up flap, but not during the countdown', async ({ player }) => {
  await player.press('Space', 'ArrowUp');
  await player.wait(100);
  await player.press('p', 'p', 'Space');
  await player.wait(1600);
  expect(await savedMoves(player)).toEqual(['AA']);
});

test('the wing answers a touch before the next step', async ({ player }) => {
  await tap(player);
  await player.wait(300);
  const before = await player.board();
  await player.down(200, 400);
  expect(await player.board()).not.toEqual(before);
});

test('nothing is drawn while paused or over', async ({ player, page }) => {
  await page.evaluate(`{ const draw = CanvasRenderingContext2D.prototype.drawImage; window.draws = 0;
    CanvasRenderingContext2D.prototype.drawImage = function (...all) { draws++; draw.apply(this, all); } }`);
  async function drawsIn(ms: number) {
    // A screenshot waits for the layout, and so for the one redraw that a new size needs.
    await page.screenshot();
    await page.evaluate('draws = 0');
    await player.wait(ms);
    return page.evaluate('draws');
  }
  await tap(player);
  expect(await drawsIn(100)).toBeGreaterThan(0);
  await player.press('p');
  expect(await drawsIn(2000)).toBe(0);
  await player.press('p');
  await player.wait(3000);
  expect(await drawsIn(2000)).toBe(0);
});

test('the countdown is drawn beside the bird, and nowhere else', async ({ player, page }) => {
  await page.evaluate(`{ const write = CanvasRenderingContext2D.prototype.fillText; window.written = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      if (this.canvas.matches('flappy-field > :first-child'))
        written[text] = this.getTransform().transformPoint({ x, y }).toJSON();
      write.call(this, text, x, y);
    } }`);
  await tap(player);
  await player.wait(200);
  await player.press('p');
  await player.wait(400);
  await player.tap('Resume');
  await expect(page.locator('.count')).toHaveCSS('opacity', '0');
  await player.wait(1400);
  const written = await page.evaluate<Record<string, DOMPoint>>('written');
  const bird = written['@']!;
  for (const count of '321') {
    const { x, y } = written[count]!;
    expect(x).toBeGreaterThan(16);
    expect(Math.hypot(x - bird.x, y - bird.y)).toBeLessThan(80);
  }
});

for (const name of ['Play again', 'Menu']) {
  test(`steady tapping where ${name} comes to lie presses nothing, until the thumb has rested`, async ({
    player,
    page,
  }) => {
    await tap(player);
    await player.wait(3000);
    const { x, y, width, height } = (await player.button(name).boundingBox())!;
    const tapThere = () => player.tapAt(x + width / 2, y + height / 2);
    await player.tap('Play again');
    await player.wait(1000);

    // So slow a beat loses height, and is too slow to prolong the quiet period after the crash.
    async function beat() {
      await tapThere();
      await player.wait(800);
    }
    while ((await player.phase()) !== 'over') await beat();
    for (let taps = 0; taps < 5; taps++) {
      await beat();
      expect(await player.phase()).toBe('over');
    }
    await player.wait(1000);
    await tapThere();
    await expect(page.locator('[data-phase=over]')).toHaveCount(0);
  });
}

test('a thumb that moves to Play again after the crash is heard without a rest', async ({
  player,
}) => {
  await player.tapAt(195, 300);
  while ((await player.phase()) !== 'over') await player.wait(100);
  await player.tap('Play again');
  expect(await player.phase()).toBe('over');
  await player.wait(600);
  await player.tap('Play again');
  expect(await player.phase()).toBe('ready');
});

for (const [width, height] of [
  [390, 844],
  [375, 553],
  [844, 390],
  [1280, 800],
] as const) {
  test(`the world is drawn to every edge at ${width} x ${height}`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await tap(player);
    const canvas = page.locator('canvas').first();
    await expect(canvas).toHaveAttribute('width', String(width));
    await expect(canvas).toHaveAttribute('height', String(height));
    expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width, height });
    const hasGrassAtSides = await canvas.evaluate((one: HTMLCanvasElement) =>
      [0, one.width - 20].map((x) => {
        const { data } = one.getContext('2d')!.getImageData(x, one.height / 2, 20, one.height / 2);
        return data.some(
          (green, at) => at % 4 === 1 && green > Math.max(data[at - 1]!, data[at + 1]!) + 30,
        );
      }),
    );
    expect(hasGrassAtSides).toEqual([true, true]);
  });
}

test.describe('at three device pixels to one', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the canvas fills the width, pixel for pixel', async ({ page }) => {
    await expect(page.locator('canvas').first()).toHaveAttribute('width', '1170');
  });
});
