import { DESKTOP, expect, test } from './fixtures';

test.beforeEach(({ player }) => player.open('#/bird?seed=1'));

test('the board reads as text, with the prompt under it', async ({ player }) => {
  const rows = await player.rows();
  expect(rows.join('\n')).toMatch(/^([.#@]{20}\n){9}[.#]{20}$/);
  expect(await player.find()).toEqual([4, 1]);
  await player.sees('(score 0) 0-4?');
});

test('a run is played to its end by touch', async ({ player }) => {
  for (const flap of [0, 1, 1, 0, 0]) await player.tap(`Flap ${flap}`);
  expect(await player.find()).toEqual([8, 1]);
  await player.tap('Flap 0');
  await player.sees('You fell to the ground');
  await player.sees(/^Final score [1-9]$/);
});

test('a thumb that taps on after the crash does not press Menu, which has come to lie there', async ({
  player,
}) => {
  const { x, y, width, height } = (await player.button('Flap 0').boundingBox())!;
  async function beat() {
    await player.tapAt(x + width / 2, y + height - 20);
    await player.wait(400);
  }
  while ((await player.phase()) !== 'over') await beat();
  for (let taps = 0; taps < 8; taps++) await beat();
  await player.sees('You fell to the ground');
  await player.wait(1000);
  await beat();
  await player.seesMenu();
});

test('a flap answers as the finger lands, and once', async ({ player }) => {
  const box = (await player.button('Flap 1').boundingBox())!;
  await player.down(box.x + 20, box.y + 20);
  expect(await player.find()).toEqual([3, 1]);
  await player.up();
  expect(await player.find()).toEqual([3, 1]);
});

test('two quick taps are two flaps, with no zoom', async ({ player, page }) => {
  await player.tap('Flap 1');
  await player.tap('Flap 1');
  expect(await player.find()).toEqual([2, 1]);
  expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
});

test('flaps work while a second finger rests', async ({ player }) => {
  await player.down(200, 200, 1);
  await player.tap('Flap 2');
  expect(await player.find()).toEqual([2, 1]);
});

test('every turn is seen to pass through both columns', async ({ player, page }) => {
  await player.tap('Flap 0');
  await player.tap('Flap 3');
  const rowsBelowRest = await page.locator('.bird').evaluate((bird) =>
    [0, 60, 120].map((time) => {
      bird.getAnimations()[0]!.currentTime = time;
      const { top, height } = bird.getBoundingClientRect();
      return Math.round((top - bird.parentElement!.getBoundingClientRect().top) / height);
    }),
  );
  expect(rowsBelowRest).toEqual([3, 1, 0]);
});

for (const [width, height] of [
  [390, 844],
  [375, 553],
  [844, 390],
] as const) {
  test(`Hint is a thumb's width or more from Pause at ${width} x ${height}`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.tap('Flap 1');
    const hint = (await player.button('Hint').boundingBox())!;
    const pause = (await player.button('Pause').boundingBox())!;
    expect(hint.y - (pause.y + pause.height)).toBeGreaterThanOrEqual(44);
  });
}

test('Hint asks once before it spoils a run, and Cancel leaves the run as it was', async ({
  player,
  page,
}) => {
  const marks = page.locator('.stage .landing');
  const assisted = player.text('Assisted by hints: no record');
  async function answer(name: string) {
    await player.tap('Hint');
    await player.sees('A run with a hint sets no record.');
    await player.wait(400);
    await player.tap(name);
    await expect(page.locator('.play')).toHaveAttribute('data-phase', 'playing');
    await player.wait(400);
  }
  await player.tap('Flap 1');
  await answer('Cancel');
  await expect(marks.or(assisted)).toHaveCount(0);

  await answer('Show hint');
  await expect(assisted).toBeVisible();
  await expect(marks).not.toHaveCount(0);
  await player.tap('Hint');
  await expect(marks).toHaveCount(0);
  await player.tap('Hint');
  await expect(marks).not.toHaveCount(0);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('flapping without a break ends at the first obstacle above', async ({ player }) => {
    await player.press('4', 'Numpad4', '4', '4', '4');
    await player.sees('You hit an obstacle above');
    await player.wait(400);
    await player.press('Space');
    expect(await player.find()).toEqual([4, 1]);
  });

  test('on AZERTY the digit row flaps without Shift', async ({ player }) => {
    await player.cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'é', code: 'Digit2' });
    expect(await player.find()).toEqual([2, 1]);
  });

  test('a flap button works by mouse and by keyboard', async ({ player }) => {
    await player.button('Flap 1').click();
    await player.press('Enter');
    expect(await player.find()).toEqual([2, 1]);
  });
});
