import { COUNT_WAKES } from '../tools/upkeep';
import { expect, test } from './fixtures';
import type { Player } from './player';

/** With this seed the food lies straight above the snake. */
const FOOD_ABOVE = '#/snake?seed=20260705';

/** Makes a first move, and waits for the motion and effects that are fetched then. */
async function begin(player: Player, address: string, key = 'w') {
  await player.open(address);
  await player.press(key);
  await player.page.waitForFunction(() => customElements.get('snake-motion'));
}

/** The `[row, column]` of each gliding head's middle, in cells, at a share of the present step. */
const headsAt = ({ page }: Player, share: number) =>
  page.locator('snake-motion .head').evaluateAll((heads, share) => {
    const root = document.querySelector('text-grid')!.shadowRoot!;
    const row = root.querySelector('[part=row]')!.getBoundingClientRect();
    const inCells = (px: number) => Math.round((px / row.height - 0.5) * 10) / 10 + 0;
    return heads.map((head) => {
      const [glide] = window.animations.filter(({ effect }) => effect.target === head).slice(-1);
      glide.pause();
      glide.currentTime = 180 * share;
      const { x, y, width, height } = head.getBoundingClientRect();
      return [inCells(y + height / 2 - row.y), inCells(x + width / 2 - row.x)];
    });
  }, share);

/** Animations follow the real clock, so each is kept, for a test to wind to and fro. */
const KEEP_ANIMATIONS = `{
  window.animations = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...args) {
    animations.push(animate.apply(this, args));
    return animations.at(-1);
  };
}`;

const glyphs = ({ page }: Player) =>
  page.locator('.glyphs i').evaluateAll((all) => all.map((one) => one.dataset.text));

async function playUntil(player: Player, text: string) {
  while (!(await player.text(text).isVisible())) await player.wait(60);
}

test.beforeEach(({ page }) => page.addInitScript(KEEP_ANIMATIONS));

test('the head glides into the cell that the rows give it, also round a bend', async ({
  player,
}) => {
  await begin(player, '#/snake?seed=7');
  await player.wait(180);
  expect([await player.find(), await headsAt(player, 0), await headsAt(player, 0.5)]).toEqual([
    [9, 10],
    [[10, 10]],
    [[9.5, 10]],
  ]);
  await player.press('a');
  expect(await headsAt(player, 1)).toEqual([[9, 10]]);
  await player.wait(180);
  expect([await player.find(), await headsAt(player, 0.5)]).toEqual([[9, 9], [[9, 9.5]]]);
  expect((await player.rows())[9]).toBe('#        @o        #');
});

test('across an edge, the head leaves on one side as it enters on the other', async ({
  player,
}) => {
  await begin(player, '#/feast?seed=7', 'a');
  await player.wait(180 * 11);
  expect(await headsAt(player, 0.5)).toEqual([
    [10, -0.5],
    [10, 19.5],
  ]);
});

test('both snakes of a Duel glide, and so does a replay', async ({ player, page }) => {
  await begin(player, '#/duel?seed=1&rival=easy');
  await player.wait(180);
  expect(await headsAt(player, 0.5)).toHaveLength(2);
  await begin(player, '#/snake?seed=7');
  await player.wait(3000);
  await player.tap('Replay');
  await page.getByRole('slider').waitFor();
  await player.wait(180 * 2);
  expect(await headsAt(player, 0.5)).toEqual([[8.5, 10]]);
});

test('the setting gives plain steps, and keeps the effects', async ({ player, page }) => {
  await player.open('#/settings');
  await page.getByLabel('Smooth motion').uncheck();
  await begin(player, FOOD_ABOVE);
  await playUntil(player, 'Score 10');
  await expect.poll(() => glyphs(player)).toEqual(['+10']);
  expect(await headsAt(player, 0.5)).toEqual([]);
});

test('reduced motion gives plain steps and no effects', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await begin(player, FOOD_ABOVE);
  await player.swipe('up');
  await playUntil(player, 'Final score 10');
  expect(await page.evaluate('animations.length')).toBe(0);
});

test('a meal floats its points, and is a bulge behind the head', async ({ player, page }) => {
  await begin(player, FOOD_ABOVE);
  await playUntil(player, 'Score 10');
  await expect.poll(() => glyphs(player)).toEqual(['+10']);
  await player.step('left');
  await expect(page.locator('.bulge')).toHaveAttribute('data-glyph', 'O');
  expect((await player.rows()).join('')).not.toMatch(/[O+]/);
});

test("a crash shakes the board, and scatters the snake's letters", async ({ player, page }) => {
  await begin(player, FOOD_ABOVE);
  await playUntil(player, 'Final score 10');
  await expect.poll(async () => (await glyphs(player)).join(' ')).toContain('@ o o');
  await expect(page.locator('.hit')).toHaveText('#');
  await page.waitForFunction(`animations.some(({ effect }) => effect.target.matches('.stage'))`);
});

test('a triumph is a burst, which holds up nothing and leaves nothing running', async ({
  player,
  page,
}) => {
  await page.addInitScript(COUNT_WAKES);
  await begin(player, `${FOOD_ABOVE}&beat=5`);
  await playUntil(player, 'You beat 5');
  await expect.poll(async () => (await glyphs(player)).length).toBeGreaterThan(30);
  await page.evaluate(
    `wakes = 0; for (const one of animations) one.pause(), (one.currentTime = 200)`,
  );
  await player.wait(400);
  await player.tap('Play again');
  await player.sees('Score 0');
  await page.evaluate(`for (const one of animations) one.finish()`);
  await player.wait(60_000);
  expect(await page.evaluate('[wakes, document.getAnimations().length]')).toEqual([0, 0]);
});

test('a score is marked as it passes the one to beat', async ({ player, page }) => {
  await begin(player, `${FOOD_ABOVE}&beat=5`);
  const score = page.locator('.stat b').first();
  const plain = await score.evaluate((one) => getComputedStyle(one).color);
  await expect(page.locator('[data-ahead]')).toHaveCount(0);
  await playUntil(player, 'Score 10');
  await expect(page.getByRole('status')).toContainText('Past 5');
  await page.evaluate(`for (const one of animations) one.finish()`);
  await expect(score).not.toHaveCSS('color', plain);
  await expect(page.locator('[data-ahead]')).toHaveCount(1);
});

test('the pitch climbs through a quick series of meals, and starts again after a rest', async ({
  player,
  page,
}) => {
  await page.addInitScript(`{
    window.pitches = [];
    const start = OscillatorNode.prototype.start;
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
    OscillatorNode.prototype.start = function (time) {
      pitches.push(Math.round(this.detune.value / 100) + 0);
      start.call(this, time);
    };
  }`);
  await player.open('#/snake?seed=7&size=large&autopilot=on');
  await page.waitForFunction(() => customElements.get('snake-motion'));
  await player.wait(30_000);
  const climbed = (await page.evaluate<number[]>('pitches')).join(' ');
  expect(climbed).toMatch(/0 0 2 2/);
  expect(climbed).toMatch(/[1-9] 0 0/);
});
