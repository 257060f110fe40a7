// What happens in the middle of a run: a best is passed, a scene changes, a meal goes down.
import { listNameOf } from '../../src/data/records';
import { engine as bird } from '../../src/games/bird/engine';
import { engine as duel } from '../../src/games/duel/engine';
import { engine as feast } from '../../src/games/feast/engine';
import { engine as flappy } from '../../src/games/flappy/engine';
import type { Flight } from '../../src/games/flappy/rules';
import { engine as snake } from '../../src/games/snake/engine';
import { playedUntil, resume } from './bot-runs';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { SHARE_SHEET } from './profiles';

const figure = async ({ page }: Player) =>
  (await page.locator('.stat b').first().textContent())!.replace(/\s+/g, ' ');

for (const [title, engine, options] of [
  ['Snake', snake, {}],
  ['Rooms', snake, { rooms: 'on', shape: 'tall' }],
  ['Feast', feast, {}],
  ['Duel', duel, { rival: 'easy' }],
  ['ASCII Bird', bird, {}],
  ['Gauntlet', bird, { gauntlet: 'on' }],
  ['Flappy', flappy, {}],
] as const) {
  test(`in ${title} New best shows at the step in which the best is passed`, async ({ player }) => {
    // The run is level with the best, and its next step gains. Only a bird's turn needs a key.
    let gains = 0;
    const moment = playedUntil(
      engine,
      options,
      (_, { gain, moves }) => gain > 0 && ++gains > 2 && (engine === bird || moves[0] === null),
    );
    const { run, score, next } = moment;
    const list = listNameOf(run);
    await resume(
      player,
      moment,
      engine === duel
        ? { 'scores/duel': { played: 1, recent: { earlier: { score, options: list, stamp: 1 } } } }
        : { [`best/${run.game}/${list}/1-0`]: { run: { ...run, seed: 0 }, score, date: 1 } },
    );
    const before = await figure(player);
    if (engine !== duel) await player.sees(`Best ${score}`);
    do {
      await expect(player.text('New best')).toHaveCount(0);
      await (engine === bird ? player.press(String(next.moves[0])) : player.wait(20));
    } while ((await figure(player)) === before);
    await player.sees('New best');
    await expect(player.text(`Best ${score}`)).toHaveCount(0);
    expect(await player.phase()).toBe('playing');
  });
}

test("Flappy's scene changes at ten pipes, and the end says how far the bird got", async ({
  player,
  page,
}) => {
  /** Of the first two scenes' inks, the one that is on the canvas. */
  const inks = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        const colours = new Set<string>();
        for (let at = 0; at < data.length; at += 4)
          colours.add(`rgb(${data.subarray(at, at + 3).join(', ')})`);
        return ['green', 'cyan'].filter((ink) => {
          canvas.style.color = `var(--${ink})`;
          return colours.has(getComputedStyle(canvas).color);
        });
      });
  await page.addInitScript(SHARE_SHEET);
  await resume(
    player,
    playedUntil<Flight>(
      flappy,
      {},
      ({ score }, { gain, moves }) => score === 9 && gain > 0 && moves[0] === null,
    ),
  );
  expect([await figure(player), await inks()]).toEqual(['9', ['green']]);
  await player.wait(50);
  expect([await figure(player), await inks()]).toEqual(['10', ['cyan']]);
  await player.wait(6000);
  await player.sees('Reached the forest');
  await player.choose('Share');
  await expect.poll(() => page.evaluate('window.shared')).toContain('Reached the forest');
});

test("a digit's owed growth travels down the body, and is gone at the tail", async ({
  player,
  page,
}) => {
  // A 7 lies three cells above the snake, which goes straight on.
  await player.open('#/feast?seed=689');
  await player.press('w');
  await page.waitForFunction(() => customElements.get('snake-motion'));
  await player.wait(180 * 3);
  await player.sees('Length 2 +7');
  const behindHead: number[] = [];
  for (let owed = 6; owed > 0; owed--) {
    await player.wait(180);
    await player.sees(`Length ${9 - owed} +${owed}`);
    const bulge = page.locator('.bulge.owed');
    await expect(bulge).toHaveAttribute('data-glyph', String(owed));
    await expect(bulge).toBeVisible();
    const [headRow] = await player.find();
    const row = await bulge.evaluate((one) => {
      const { translate, height } = getComputedStyle(one);
      return Math.round(parseFloat(translate.split(' ')[1] ?? '0') / parseFloat(height));
    });
    behindHead.push(row - headRow);
  }
  expect(behindHead).toEqual([1, 1, 2, 3, 5, 7]);
  await player.wait(180);
  await player.sees('Length 9');
  await expect(page.locator('.bulge')).toHaveCount(0);
});
