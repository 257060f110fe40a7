// Flappy in the production build: script time per frame in a race, and heap growth.
import { setTimeout as pause } from 'node:timers/promises';
import { encodeRun } from '../../src/core/links/links';
import { flappyAutopilot } from '../../src/games/flappy/bots/autopilot';
import { flappy } from '../../src/games/flappy/rules';
import { play } from '../unit/helpers';
import { closeRig, newPlayer } from './rig';
import { quantile } from './stats';

/** A person's run with the moves of the ghost, so that frames hold saving, sound and both birds. */
const FOLLOW_GHOST = (flaps: unknown[]): string => `{
  const { loop } = document.querySelector('play-screen').visit, [person] = loop.players;
  const flaps = ${JSON.stringify(flaps)};
  person.takeMove = () => ((person.queue = []), flaps[loop.cursor.step]);
  loop.play();
}`;

let memory = flappyAutopilot.start(1);
const flaps: (number | null)[] = [];
const { run } = play(flappy, {}, 1, 3000, (state) => {
  [flaps[flaps.length], memory] = flappyAutopilot.decide(flappy.view(state), 0, memory);
  return flaps.slice(-1);
});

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
await timed.open(`#/race/${encodeRun(flappy, run)}`);
await timed.page.evaluate(FOLLOW_GHOST(flaps));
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
    `Flappy with a ghost, script in each of ${times.length} frames, ${clock} time: median ${quantile(times, 0.5).toFixed(1)} ms, 99th percentile ${quantile(times, 0.99).toFixed(1)} ms (limit 2)`,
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
