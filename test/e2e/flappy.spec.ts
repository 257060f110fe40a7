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
  await player.sees('Score 1');
  await player.wait(2000);
  await player.sees('Final score 1');
  await player.tap('Play again');
  await tap(player);
  await player.sees('Score 0');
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

test.describe('at three device pixels to one', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the canvas fills the width, pixel for pixel', async ({ page }) => {
    await expect(page.locator('canvas').first()).toHaveAttribute('width', '1170');
  });
});
