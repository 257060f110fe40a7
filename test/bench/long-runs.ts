// Times restoring, saving and seeking in a run of 100,000 steps in the production build.
import { chromium } from '@playwright/test';
import { encodeRun } from '../../src/core/code';
import { snake } from '../../src/games/snake/snake';
import { Player } from '../e2e/player';
import { launchOptions } from '../tools/chromium';
import { serve } from '../tools/server';
import { longSnakeRun } from './long-run';
import { median } from './stats';

/** From the first read of the save until the paused board is in the page. */
const TIME_RESTORING = `{
  const read = Storage.prototype.getItem;
  let start;
  Storage.prototype.getItem = function (key) {
    if (key.includes('run/')) start ??= performance.now();
    return read.call(this, key);
  };
  new MutationObserver(() => {
    if (document.querySelector('[data-phase=paused]')) window.restoredIn ??= performance.now() - start;
  }).observe(document, { childList: true, subtree: true });
}`;

/** Every step of the game is a timer; this times those that write to storage. */
const TIME_SAVING = `{
  window.saves = [];
  const write = Storage.prototype.setItem, later = setTimeout;
  let wrote;
  Storage.prototype.setItem = function (key, text) { wrote = true; write.call(this, key, text); };
  window.setTimeout = (run, delay) => later(() => {
    const start = performance.now();
    wrote = false;
    run();
    if (wrote) saves.push(performance.now() - start);
  }, delay);
}`;

const site = await serve();
const browser = await chromium.launch(launchOptions());
const data = longSnakeRun((steps) => steps < 100_000);
const [restores, saves]: [number[], number[]] = [[], []];

for (let round = 0; round < 7; round++) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const player = await Player.at(page, site.url, { freeze: false });
  await player.store({ 'ascii-arcade/run/snake/own': { format: 1, data } });
  await page.addInitScript(TIME_RESTORING + TIME_SAVING);
  await player.open('#/snake');
  restores.push(await page.evaluate<number>('restoredIn'));
  await player.press('p');
  await page.waitForFunction('saves.length > 0');
  saves.push(await page.evaluate<number>('saves[0]'));
  await page.close();
}

console.log(`Restoring 100,000 steps: ${median(restores).toFixed(0)} ms (limit 200)`);
console.log(
  `A step that saves them: ${median(saves).toFixed(1)} ms, at worst ${Math.max(...saves).toFixed(1)} (a frame is 16.7)`,
);

const viewer = await Player.at(await browser.newPage({ serviceWorkers: 'block' }), site.url, {
  freeze: false,
});
await viewer.page.addInitScript(`window.tasks = [0];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' })`);
await viewer.open(`#/replay/${encodeRun(snake, data.run)}`);
console.log(await viewer.page.evaluate('tasks'));
const seeks = await viewer.page.evaluate<number[]>(`(async () => {
  const bar = document.querySelector('input'), times = [];
  for (let seek = 0; seek < 100; seek++) {
    const start = performance.now();
    bar.value = ((seek * 37) % 100) * 1000 + 999;
    bar.dispatchEvent(new Event('input'));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    times.push(performance.now() - start);
  }
  return times;
})()`);
console.log(
  `Seeking: ${median(seeks).toFixed(0)} ms, at worst ${Math.max(...seeks).toFixed(0)} (limit 100)`,
);
await browser.close();
await site.stop();
