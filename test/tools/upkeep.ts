// What the app costs while nothing happens, for the tests and the benchmark alike.
import { GAMES } from '../e2e/games';
import type { Player } from '../e2e/player';

/** An init script that counts, in `wakes`, every timer and frame callback that runs. */
export const COUNT_WAKES = `{
  window.wakes = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const plain = window[name];
    window[name] = (run, ...rest) => plain((...args) => (wakes++, run(...args)), ...rest);
  }
}`;

/** Each an address, and the keys that bring it to rest. */
export const RESTS: Record<string, [address: string, ...keys: string[]]> = {
  'the menu': ['#/'],
  'Snake before its first move': ['#/snake?seed=1'],
  'Snake, paused': ['#/snake?seed=2', 'w', 'p'],
  'Flappy, paused': ['#/flappy?seed=1', 'Space', 'p'],
  "between the bird's turns": ['#/bird?seed=1', '1'],
};

/** Waits for the browser's next frame. `requestAnimationFrame` would wait for the test's clock. */
const NEXT_FRAME = `new Promise((resolve) => {
  const observer = new ResizeObserver(() => resolve(observer.disconnect()));
  observer.observe(document.body);
})`;

/** A seed that has been played would open its saved run, which is another screen than a new one. */
let nextSeed = 1000;

/** Opens one game after another, makes a first move in each, and leaves it for the menu. */
export async function playAndLeave(player: Player, count: number) {
  const { page } = player;
  const shown = (selector: string) =>
    page.waitForFunction((selector) => !!document.querySelector(selector), selector, {
      polling: 5,
    });
  for (let game = 0; game < count; game++) {
    const { id, start } = GAMES[game % GAMES.length]!;
    await page.evaluate((hash) => void (location.hash = hash), `#/${id}?seed=${nextSeed++}`);
    await shown('.play');
    // The game that was left last stays in memory. Flappy makes its pictures in its first frame, so
    // without this wait that game would have sometimes more nodes and sometimes fewer.
    await page.evaluate(NEXT_FRAME);
    await player.press(...start, 'Escape');
    await shown('arcade-app .menu');
  }
}

/** What the page holds on to, after collecting its garbage. */
export async function holdings({ cdp }: Player) {
  await cdp.send('HeapProfiler.collectGarbage');
  await cdp.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await cdp.send('Memory.getDOMCounters');
  const { usedSize: heap } = await cdp.send('Runtime.getHeapUsage');
  return { nodes, listeners, heap };
}
