import { longSnakeRun } from '../bench/long-run';
import { DESKTOP, expect, test } from './fixtures';
import { KEYS, type Player, type Way } from './player';

const STEP = 180;
const MERCY = 80;

async function headsOver(player: Player, steps: number) {
  const heads = [];
  while (heads.length < steps) {
    await player.wait(STEP);
    heads.push(await player.find());
  }
  return heads;
}

/** Steers to the feed of seed 7, in the top row, and on into the wall. */
async function eatThenCrash(player: Player, steer: (way: Way) => Promise<void>) {
  const [, column] = await player.find('0');
  await steer('left');
  await player.wait(STEP * (10 - column));
  await steer('up');
  await player.wait(STEP * 9);
  await player.sees('Score 10');
  await player.wait(STEP + MERCY);
  await player.sees('You hit the wall');
  await player.sees('Final score 10');
}

test.beforeEach(({ player }) => player.open('#/snake?seed=7'));

test('the board reads as text', async ({ player }) => {
  const rows = await player.rows();
  expect(rows.map((row) => row.length)).toEqual(Array(20).fill(20));
  expect([rows[0], rows[10], rows[19]]).toEqual([
    '#'.repeat(20),
    '#         @o       #',
    '#'.repeat(20),
  ]);
});

test('coils that run upright side by side stay separate tiles', async ({ player }) => {
  const data = longSnakeRun((_, length) => length < 16, 'medium');
  await player.store({ 'ascii-arcade/run/snake/own': { format: 1, data } });
  await player.open('#/snake');
  await player.press('p');
  await player.wait(1500);
  for (const way of 'up up up up left left down down down right up up'.split(' ') as Way[]) {
    await player.step(way);
  }
  const row = player.page.locator('[part=row]').nth(6);
  expect(await row.locator('.link').allTextContents()).toEqual(['o', 'o', 'o']);
});

test('a run is played to its end by touch, and again with the same seed', async ({ player }) => {
  const start = await player.rows();
  await eatThenCrash(player, (way) => player.swipe(way));
  await expect(player.page.locator('.hit')).toHaveText('#');
  await player.tap('Play again');
  expect(await player.phase()).toBe('over');
  await player.wait(400);
  await player.tap('Play again');
  await expect.poll(player.rows).toEqual(start);
});

test('up then right within one step are two turns on two steps', async ({ player }) => {
  await player.swipe('up');
  await player.swipe('right');
  await expect(player.page.locator('[part=row] .head')).toHaveClass(/to-n/);
  expect(await headsOver(player, 2)).toEqual([
    [9, 10],
    [9, 11],
  ]);
});

test('down then left within one step is a sidestep', async ({ player }) => {
  await player.swipe('down');
  await player.swipe('left');
  expect(await headsOver(player, 2)).toEqual([
    [11, 10],
    [11, 9],
  ]);
});

test('a slow drag turns the snake within 20 px, before the finger lifts', async ({ player }) => {
  await player.down(200, 600);
  for (let pixels = 0; pixels < 20; pixels += 2) {
    await player.wait(100);
    await player.drag('up', 2);
  }
  await expect(player.page.locator('[part=row] .head')).toHaveClass(/to-n/);
});

test('a flick after the finger rested turns the snake, though it stops before lifting', async ({
  player,
}) => {
  await player.down(200, 600);
  await player.wait(2000);
  await player.drag('down', 60);
  expect(await headsOver(player, 1)).toEqual([[11, 10]]);
});

test('one unbroken stroke up, right, down is three turns', async ({ player }) => {
  await player.down(200, 600);
  for (const way of ['up', 'up', 'right', 'right', 'down'] as const) await player.drag(way);
  expect(await headsOver(player, 3)).toEqual([
    [9, 10],
    [9, 11],
    [10, 11],
  ]);
});

test('a swipe that wobbles is one turn', async ({ player }) => {
  await player.down(200, 600);
  for (const dx of [3, -4, 4, -3, 4, -4])
    await player.move([0, dx, -12]).then(() => player.move([0, dx, 1]));
  await player.up();
  expect(await headsOver(player, 3)).toEqual([
    [9, 10],
    [8, 10],
    [7, 10],
  ]);
});

test('swipes and Pause work while a second finger rests', async ({ player }) => {
  await player.down(30, 700, 1);
  await player.swipe('up');
  expect(await headsOver(player, 1)).toEqual([[9, 10]]);
  await player.tap('Pause');
  await player.sees('Paused');
});

test('a swipe down from outside the board turns, and neither scrolls nor selects', async ({
  player,
  page,
}) => {
  await player.down(30, 20);
  await player.drag('down', 300);
  await player.drag('right');
  await player.up();
  expect(await headsOver(player, 2)).toEqual([
    [11, 10],
    [11, 11],
  ]);
  expect(
    await page.evaluate(() => [scrollY, visualViewport!.offsetTop, String(getSelection())]),
  ).toEqual([0, 0, '']);
});

test('a paused game stands still, and resumes after 3, 2, 1', async ({ player }) => {
  await player.swipe('left');
  await player.tap('Pause');
  await player.sees('Paused');
  await player.swipe('up');
  await player.wait(5000);
  await player.button('Resume').tap();
  for (const count of ['3', '2', '1']) {
    await player.sees(count);
    await player.wait(500);
  }
  expect(await headsOver(player, 1)).toEqual([[10, 9]]);
});

test('options are chosen on screen and show in the address', async ({ player, page }) => {
  await player.stepOptions('size medium', 'pace normal');
  await expect(page).toHaveURL(/#\/snake\?seed=7&size=large&pace=fast$/);
  await player.swipe('up');
  await player.wait(110);
  expect(await player.find()).toEqual([15, 16]);
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('a run is played to its end; a late p or Space does nothing; Enter plays again', async ({
    player,
  }) => {
    await eatThenCrash(player, (way) => player.press(KEYS[way]));
    await player.press('p', 'Space');
    await player.sees('Final score 10');
    await player.wait(400);
    await player.press('Enter');
    await player.sees('Score 0');
  });

  test('on AZERTY the keys in the WASD positions steer', async ({ player }) => {
    await player.cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'z', code: 'KeyW' });
    await player.cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'q', code: 'KeyA' });
    expect(await headsOver(player, 2)).toEqual([
      [9, 10],
      [9, 9],
    ]);
  });

  test('Ctrl or Cmd with a game key is left to the browser', async ({ player, page }) => {
    const taken = await page.evaluateHandle(() => {
      const keys: boolean[] = [];
      addEventListener('keydown', (event) => keys.push(event.defaultPrevented));
      return keys;
    });
    await player.press('Control+a', 'Meta+ArrowUp');
    expect(await taken.jsonValue()).toEqual([false, false, false, false]);
    expect(await player.phase()).toBe('ready');
  });

  test('p pauses and resumes, and Esc leaves for the menu', async ({ player }) => {
    await player.press('w', 'p');
    await expect(player.button('Resume')).toBeFocused();
    await player.press('p');
    await player.sees('3');
    await player.press('Escape');
    await player.seesMenu();
  });
});
