// Times restoring, saving and seeking in a run of 100,000 steps in the production build.
import { encodeRun } from '../../../src/core/links/links';
import { snake } from '../../../src/games/snake/rules';
import { asSaved, longSnakeRun } from '../long-run';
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

/**
 * Collects the tasks of over 50 ms. A screen's first drawing is left out: the task that puts its
 * `main` or its board into the page, and the frame that then lays it out.
 */
const TIME_TASKS = `{
  const tasks = [], drawings = [], drawn = new WeakSet();
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const noteDrawing = () => drawings.push(performance.now());
  new MutationObserver(() => {
    for (const part of document.querySelectorAll('main, .stage')) {
      if (drawn.has(part)) continue;
      drawn.add(part);
      noteDrawing();
      requestAnimationFrame(noteDrawing);
    }
  }).observe(document, { childList: true, subtree: true });
  // A task's duration is rounded to a millisecond.
  const isDrawing = ({ startTime, duration }) =>
    drawings.some((at) => at >= startTime && at <= startTime + duration + 1);
  window.takeLongTasks = () =>
    tasks.splice(0).filter((task) => !isDrawing(task)).map((task) => task.duration);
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
    await player.store(asSaved(data));
    await page.addInitScript(TIME_RESTORING + TIME_SAVING + TIME_TASKS);
    await slowCpu(player);
    await player.open('#/');
    await page.locator('menu-screen main').waitFor();
    await page.evaluate(`takeLongTasks(); startTiming(); location.hash = '#/snake'`);
    await page.waitForFunction(() => 'restoredIn' in window);
    times.restored.push(await page.evaluate('restoredIn'));
    times.tasks.push(await page.evaluate('Math.max(0, ...takeLongTasks())'));
    await player.press('p');
    await page.waitForFunction(() => saves.length > 0);
    await player.press('p');
    times.saved.push(await page.evaluate('saves[0]'));
    await page.close();
  }

  const viewer = await newPlayer();
  await viewer.page.addInitScript(TIME_TASKS);
  await viewer.open(`#/replay/${encodeRun(snake, data.run)}`);
  const longest = Math.max(50, ...(await viewer.page.evaluate<number[]>('takeLongTasks()')));
  await viewer.button('Watch').tap();
  const seeks = await viewer.page.evaluate<number[]>(TIME_SEEKING);

  const spread = (all: number[]) =>
    `${median(all).toFixed(0)} ms, at worst ${Math.max(...all).toFixed(0)}`;
  console.log(`A Snake run of 100,000 steps
  opening it: ${spread(times.restored)}
  longest task over 50 ms meanwhile, the first drawing aside: ${spread(times.tasks)} (0 for none)
  a step that saves it: ${spread(times.saved)} (a frame is 16.7)
  longest task while its replay loads, likewise: at most ${longest} ms
  seeking: ${spread(seeks)} (limit 100)`);
}
