// Times restoring, saving and seeking in a run of 100,000 steps in the production build.
import { encodeRun } from '../../../src/core/links/links';
import { snake } from '../../../src/games/snake/rules';
import { longSnakeRun } from '../long-run';
import { newPlayer, slowCpu } from '../rig';
import { median } from '../stats';

/** From `startTiming` until the paused board is in the page. */
const TIME_RESTORING = `{
  let start;
  window.startTiming = () => (start = performance.now());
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

const TIME_TASKS = `{
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
}`;

/** Seeks all over the run, always to the last step before a checkpoint, and waits for the paint. */
const TIME_SEEKING = `(async () => {
  const bar = document.querySelector('input'), times = [];
  for (let seek = 0; seek < 100; seek++) {
    const start = performance.now();
    bar.value = ((seek * 37) % 100) * 1000 + 999;
    bar.dispatchEvent(new Event('input'));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - start);
  }
  return times;
})()`;

export async function longRuns() {
  const data = longSnakeRun((steps) => steps < 100_000);
  const times = { tasks: [], saved: [], restored: [] };

  for (let round = 0; round < 7; round++) {
    const player = await newPlayer();
    const { page } = player;
    await player.store({ 'ascii-arcade/run/snake/own': { format: 1, data } });
    await page.addInitScript(TIME_RESTORING + TIME_SAVING + TIME_TASKS);
    await slowCpu(player);
    await player.open('#/');
    await page.locator('menu-screen main').waitFor();
    await page.evaluate(`longTasks.length = 0; startTiming(); location.hash = '#/snake'`);
    await page.waitForFunction(() => 'restoredIn' in window);
    times.restored.push(await page.evaluate('restoredIn'));
    times.tasks.push(await page.evaluate('Math.max(0, ...longTasks)'));
    await player.press('p');
    await page.waitForFunction(() => saves.length > 0);
    await player.press('p');
    times.saved.push(await page.evaluate('saves[0]'));
    await page.close();
  }

  const viewer = await newPlayer();
  await viewer.page.addInitScript(TIME_TASKS);
  await viewer.open(`#/replay/${encodeRun(snake, data.run)}`);
  const longest = Math.max(50, ...(await viewer.page.evaluate<number[]>('longTasks')));
  await viewer.button('Watch').tap();
  const seeks = await viewer.page.evaluate<number[]>(TIME_SEEKING);

  const spread = (all: number[]) =>
    `${median(all).toFixed(0)} ms, at worst ${Math.max(...all).toFixed(0)}`;
  console.log(`A Snake run of 100,000 steps
  opening it: ${spread(times.restored)}
  longest task over 50 ms meanwhile: ${spread(times.tasks)} (0 for none)
  a step that saves it: ${spread(times.saved)} (a frame is 16.7)
  longest task while its replay loads: at most ${longest} ms
  seeking: ${spread(seeks)} (limit 100)`);
}
