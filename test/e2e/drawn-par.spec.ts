// The solver in the editor, and the par and medals of a level that a player drew.
import { TOO_OPEN } from '../tools/large-levels';
import { centreOf, openWith, rowOf } from './editing';
import { DESKTOP, expect, test } from './fixtures';
import { Player } from './player';

const GATED = 'Gated\n########\n#....###\n#o@=.%$#\n#....###\n########';
const FRAME_MS = 20;

const statusOf = ({ page }: Player) => page.locator('.problems');

/** The solver waits for a frame, and the test's clock gives one only when told. */
async function expectSoon(player: Player, text: () => Promise<string>, words: RegExp) {
  await expect.poll(() => player.wait(FRAME_MS).then(text)).toMatch(words);
}

const statusSays = (player: Player, words: RegExp) =>
  expectSoon(player, () => statusOf(player).innerText(), words);

test('the status follows the brush, and stays where it is', async ({ player, page }) => {
  await openWith(player, GATED);
  await statusSays(player, /^Par 4$/);
  const box = await statusOf(player).boundingBox();
  await page.getByRole('radio', { name: 'plate' }).tap();
  await player.tapAt(...(await centreOf(player, 1, 1)));
  await statusSays(player, /^This cannot be finished$/);
  expect(await statusOf(player).boundingBox()).toEqual(box);
  await player.press('z');
  await player.sees('Par 4');

  await page.getByRole('radio', { name: 'floor' }).tap();
  await player.tapAt(...(await centreOf(player, 2, 3)));
  await player.sees('At row 2, column 5: the gate has no plate: add a =.');
});

test.describe('on a board that takes long', () => {
  /** Makes each slice a short one, and counts the slices. */
  const COUNT_SLICES = `{
    let time = 0;
    performance.now = () => (time += 10);
    const post = MessagePort.prototype.postMessage;
    window.slices = 0;
    MessagePort.prototype.postMessage = function (message) {
      window.slices++;
      if (window.isHeld) window.goOn = () => post.call(this, message);
      else post.call(this, message);
      window.isHeld ||= window.slices === window.holdAt;
    };
  }`;

  /** Leaves the solver waiting between two slices, until `goOn`. */
  async function holdSolver(player: Player) {
    await player.page.evaluate(`${COUNT_SLICES}; holdAt = 2`);
    await player.tapAt(...(await centreOf(player, 5, 40)));
    await player.wait(FRAME_MS);
    await expect.poll(() => player.page.evaluate('typeof goOn')).toBe('function');
  }

  /** How many more slices are asked for, once the solver may go on. */
  const slicesAfterHold = ({ page }: Player) =>
    page.evaluate(`(async () => {
      const before = slices;
      isHeld = false;
      goOn();
      for (let task = 0; task < 3; task++) await fetch('font-licence.txt');
      return slices - before;
    })()`);

  test.beforeEach(async ({ player }) => {
    await openWith(player, TOO_OPEN);
    await statusSays(player, /Too open to work out$/);
  });

  test('the work is shown in the same place, and is not spoken of', async ({ player }) => {
    const status = statusOf(player);
    const [box, spoken] = [await status.boundingBox(), await status.ariaSnapshot()];
    await holdSolver(player);
    await player.sees('Working out par...');
    expect([await status.boundingBox(), await status.ariaSnapshot()]).toEqual([box, spoken]);
    expect(await slicesAfterHold(player)).toBeGreaterThan(0);
    await expect(player.text('Working out par...')).toBeHidden();
  });

  for (const button of ['Undo', 'Menu'])
    test(`${button} abandons the work`, async ({ player }) => {
      await holdSolver(player);
      await player.button(button).press('Enter');
      await expect(player.text('Working out par...')).toBeHidden();
      expect(await slicesAfterHold(player)).toBe(0);
    });
});

test('a drawn level has medals for its author and for a friend', async ({
  player,
  page,
  browser,
}) => {
  await page.addInitScript('navigator.share = async ({ text }) => { window.shared = text; }');
  await openWith(player, GATED);
  const draft = () => /draft=(\w+)/.exec(page.url())![1];
  await expect.poll(draft).not.toBe('new');
  const id = draft();
  const tile = page.getByRole('link', { name: 'Gated' });
  await player.open('#/maze');
  await expectSoon(player, () => tile.innerText(), /Par 4$/);
  const gate = tile.locator('text', { hasText: '%' });
  await expect(gate).toHaveAttribute('x', '55');
  await expect(gate).toHaveAttribute('y', '25');

  await player.open(`#/maze?draft=${id}&pace=turns`);
  await player.sees('Par 4');
  await player.press(...'wdsddd');
  await player.wait(2000);
  await player.sees('Bronze medal');
  await player.open('#/maze');
  await expectSoon(player, () => tile.ariaSnapshot(), /Best 6 Par 4 Bronze/);

  await player.open(`#/maze?draft=${id}&pace=normal`);
  await player.press('d');
  await player.wait(4000);
  await player.sees('Platinum medal');
  await player.open('#/maze');
  await expectSoon(player, () => tile.ariaSnapshot(), /Best 4 Par 4 Platinum/);

  await player.open(`#/editor?draft=${id}`);
  await player.button('Share').press('Enter');
  await expect.poll(() => page.evaluate('window.shared')).toContain('4 steps, par 4, Platinum');

  const friend = await Player.at(await browser.newPage(), player.url);
  await friend.open(String(await page.evaluate('window.shared')).split(player.url)[1]!);
  await friend.sees('Platinum medal');
  await friend.button('Match this').press('Enter');
  await friend.page.locator('.ghost-snake').waitFor();
  await friend.sees('Par 4');
  await friend.press('d');
  await friend.wait(4000);
  await friend.sees('Platinum medal');
  await friend.page.close();
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('the keys = and % paint a plate and a gate, which are named', async ({ player, page }) => {
    await openWith(player, GATED);
    const spoken = page.locator('level-canvas .spoken');
    const width = async () => (await page.locator('text-grid').boundingBox())!.width;
    const before = await width();
    await page.getByRole('application').focus();
    await player.press('ArrowDown', 'ArrowRight', '=');
    await expect(spoken).toHaveText('row 1, column 1: plate');
    await player.press('ArrowRight', 'Shift+Digit5');
    await expect(spoken).toHaveText('row 1, column 2: gate');
    expect([await rowOf(player, 2), await width()]).toEqual(['#=%..###', before]);
  });
});
