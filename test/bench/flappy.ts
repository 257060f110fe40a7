// Flappy in the production build, played by the autopilot: script time per frame, and heap growth.
import { closeRig, newPlayer } from './rig';
import { quantile } from './stats';

/** Times each frame's callback with the rendering that Lit does after it, in microtasks. */
const TIME_FRAMES = `{
  window.frameTimes = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (run) => request(async (time) => {
    const start = performance.now();
    run(time);
    await document.querySelector('play-screen').updateComplete;
    frameTimes.push(performance.now() - start);
  });
}`;

/** Frames on demand, so that ten minutes of them pass in much less. */
const FRAMES_ON_DEMAND = `{
  let now = 0, next;
  performance.now = () => now;
  window.requestAnimationFrame = (run) => (next = run, 1);
  window.playFor = async (seconds) => {
    for (let frame = 0; frame < seconds * 60; frame++) {
      next(now += 1000 / 60);
      await document.querySelector('play-screen').updateComplete;
      if (frame % 600 === 0) await new Promise((later) => setTimeout(later));
    }
  };
}`;

async function watch(
  script: string,
  viewport: { width: number; height: number },
  deviceScaleFactor: number,
) {
  const player = await newPlayer({ viewport, deviceScaleFactor });
  await player.page.addInitScript(script);
  await player.open('#/flappy?autopilot=on&seed=1');
  return player;
}

const timed = await watch(TIME_FRAMES, { width: 390, height: 844 }, 2);
await timed.page.waitForFunction(() => frameTimes.length >= 900, null, {
  polling: 500,
  timeout: 120_000,
});
const times = await timed.page.evaluate<number[]>('frameTimes');
console.log(
  `Flappy, script per frame: median ${quantile(times, 0.5).toFixed(1)} ms, 99th percentile ${quantile(times, 0.99).toFixed(1)} ms (limit 2)`,
);
await timed.page.close();

// A small screen, since painting 40,000 frames is slow and no part of the heap.
const { page, cdp } = await watch(FRAMES_ON_DEMAND, { width: 100, height: 240 }, 1);
async function heapAfter(seconds: number) {
  await page.evaluate(`playFor(${seconds})`);
  await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}
const warm = await heapAfter(180);
const grown = (await heapAfter(600)) - warm;
console.log(
  `Flappy, heap growth in ten minutes: ${(grown / 1000).toFixed(0)} kB (${await page.locator('.stat').first().textContent()})`,
);

await closeRig();
