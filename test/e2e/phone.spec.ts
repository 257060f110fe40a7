import { expect, test } from './fixtures';
import type { Player } from './player';

/** Stand-ins for what only a real phone has. Each notes its calls in `window.calls`. */
const SPIES = `
  window.calls = [];
  navigator.vibrate = () => calls.push('vibrate');
  if (isSecureContext) navigator.storage.persist = async () => calls.push('persist');
  if (isSecureContext) navigator.wakeLock.request = async () => (calls.push('awake'), { release: () => calls.push('asleep') });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (time) { calls.push('note'); window.audio = this.context; start.call(this, time); };`;

const calls = ({ page }: Player) => page.evaluate<string[]>('calls');

/** They come in one file with the snake's motion. */
const soundsArrive = ({ page }: Player) =>
  page.waitForFunction(() => customElements.get('snake-motion'));

async function startSnake(player: Player) {
  await player.open('#/snake?seed=7');
  await player.press('w');
  await player.wait(180);
}

const INTERRUPTIONS: Record<string, (player: Player) => Promise<unknown>> = {
  'is hidden (a stand-in)': ({ page }) =>
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }),
  'loses focus (a stand-in)': ({ page }) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'is rotated': ({ page }) => page.setViewportSize({ width: 844, height: 390 }),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`when the page ${name}, play pauses and nothing moves`, async ({ player, page }) => {
    await startSnake(player);
    await interrupt(player);
    await player.sees('Paused');
    await player.wait(3000);
    expect(await player.find()).toEqual([9, 10]);
    await expect(page.locator('.board')).toBeInViewport({ ratio: 0.99 });
  });
}

test('when the address bar slides mid-swipe, play goes on and the swipe counts', async ({
  player,
  page,
}) => {
  await startSnake(player);
  await player.down(200, 500);
  await page.setViewportSize({ width: 390, height: 794 });
  await player.drag('left');
  await player.wait(180);
  expect(await player.find()).toEqual([9, 9]);
});

test('with a notch, everything is inside the safe area', async ({ player, page }) => {
  await player.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  for (const address of ['#/snake', '#/duel?rival=friend', '#/rivals', '#/bird', '#/settings']) {
    await player.open(address);
    for (const part of await page.locator('button, .stat, .stage, .page h1').all()) {
      const { y, height } = (await part.boundingBox())!;
      expect(y).toBeGreaterThanOrEqual(47);
      expect(y + height).toBeLessThanOrEqual(844 - 34);
    }
  }
});

test.describe('with stand-ins for the hardware', () => {
  test.beforeEach(({ page }) => page.addInitScript(SPIES));

  test('the screen stays awake during play, and only then', async ({ player }) => {
    await startSnake(player);
    await player.press('p', 'p');
    await player.wait(6000);
    expect((await calls(player)).filter((call) => /awake|asleep/.test(call))).toEqual([
      'awake',
      'asleep',
      'awake',
      'asleep',
    ]);
  });

  test('lasting storage is asked for once there is something to keep', async ({ player }) => {
    await player.open('#/bird');
    expect(await calls(player)).toEqual([]);
    await player.press('1', '0');
    expect((await calls(player)).filter((call) => call === 'persist')).toHaveLength(1);
  });

  test('a turn sounds and vibrates, unless the settings say no', async ({ player, page }) => {
    await startSnake(player);
    await expect.poll(() => calls(player)).toEqual(expect.arrayContaining(['note', 'vibrate']));
    await player.open('#/settings');
    await page.getByLabel('Sound').uncheck();
    await page.getByLabel('Vibration').uncheck();
    await player.open('#/snake');
    await player.press('w');
    await soundsArrive(player);
    expect(await calls(player)).toEqual(['awake']);
  });

  for (const [title, address, key] of [
    ['Rooms', '#/snake?rooms=on', 'a'],
    ['Gauntlet', '#/bird?gauntlet=on', '1'],
  ] as const) {
    test(`a move in ${title} sounds and vibrates`, async ({ player }) => {
      await player.open(address);
      await player.press(key);
      await player.wait(180);
      await expect.poll(() => calls(player)).toEqual(expect.arrayContaining(['note', 'vibrate']));
    });
  }

  test('sound that was interrupted works again by the next touch', async ({ player, page }) => {
    await startSnake(player);
    await soundsArrive(player);
    await page.evaluate('audio.suspend()');
    await player.swipe('left');
    await expect.poll(() => page.evaluate('audio.state')).toBe('running');
  });
});

test('a game plays where sound, vibration and the wake lock fail', async ({ player, page }) => {
  await page.addInitScript(`delete window.AudioContext; delete Navigator.prototype.wakeLock;
    navigator.vibrate = () => { throw new Error('no motor'); }`);
  await startSnake(player);
  await player.wait(3000);
  await player.sees('Final score 0');
});

test('the theme and the pad are kept, and the pad steers', async ({ player, page }) => {
  await player.open('#/settings');
  await page.getByLabel('dark').check();
  await page.getByLabel('On-screen pad').check();
  await player.open('#/snake?seed=7');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(11, 15, 14)');
  await player.tap('Down');
  await player.tap('Right');
  await player.wait(360);
  expect(await player.find()).toEqual([11, 11]);
});

test('Install appears while the browser offers it (a stand-in)', async ({ player, page }) => {
  await player.open('#/bird?seed=1');
  await player.press(...'000', 'Escape');
  await player.seesMenu();
  await player.wait(2000);
  await expect(player.button('Install')).toHaveCount(0);
  await page.evaluate(
    `dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.asked = true) }))`,
  );
  await player.button('Install').tap();
  expect(await page.evaluate('window.asked')).toBe(true);
  await expect(player.button('Install')).toHaveCount(0);
});

test.describe('on iOS (a stand-in)', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test('Settings says how to install, until the app is installed', async ({ player, page }) => {
    await player.open('#/settings');
    await player.button('Install').tap();
    await player.sees('Add to Home Screen');
    await expect(player.button('Copy my data')).toBeVisible();
    await page.addInitScript('navigator.standalone = true');
    await player.open('#/settings');
    await expect(player.button('Install')).toHaveCount(0);
  });
});
