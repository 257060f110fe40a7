// Flappy in the production build, played by the autopilot: script time per frame, and heap growth.
import { setTimeout as pause } from 'node:timers/promises';
import { closeRig, newPlayer } from './rig';
import { quantile } from './stats';

/** Lends the autopilot to a person's run, so that frames hold saving and sound as well as planning. */
const LEND_AUTOPILOT = `(async () => {
  const screen = () => document.querySelector('play-screen');
  const { bots } = screen().visit;
  location.hash = '#/flappy?seed=1';
  while (screen().visit.bots === bots) await new Promise(requestAnimationFrame);
  const { loop } = screen().visit, [person] = loop.players;
  let memory = bots[0].start(1), move;
  person.next = (view) => ((person.queue = []), ([move, memory] = bots[0].decide(view, 0, memory)), move);
  loop.play();
})()`;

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

const WATCH = '#/flappy?autopilot=on&seed=1';

const timed = await newPlayer();
const browser = timed.page.context().browser()!;
await timed.open(WATCH);
await timed.page.evaluate(LEND_AUTOPILOT);
await pause(2000);
await browser.startTracing(timed.page, { categories: ['devtools.timeline'] });
await pause(30_000);
const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
const frames = traceEvents.filter(({ name }) => name === 'FireAnimationFrame');
for (const [clock, field] of [
  ['processor', 'tdur'],
  ['elapsed', 'dur'],
]) {
  const times = frames.map((frame) => frame[field] / 1000);
  console.log(
    `Flappy, script in each of ${times.length} frames, ${clock} time: median ${quantile(times, 0.5).toFixed(1)} ms, 99th percentile ${quantile(times, 0.99).toFixed(1)} ms (limit 2)`,
  );
}
await timed.page.close();

// A small screen, since painting 40,000 frames is slow and no part of the heap.
const player = await newPlayer({ viewport: { width: 100, height: 240 }, deviceScaleFactor: 1 });
const { page, cdp } = player;
await page.addInitScript(FRAMES_ON_DEMAND);
await player.open(WATCH);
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
