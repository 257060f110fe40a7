import { readdirSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { largeLevels } from '../../tools/large-levels';
import { newPlayer, slowCpu } from '../rig';
import { medians } from '../stats';

/** Goes to the list, and gives the time until it has been painted. */
const TIME_LIST = `new Promise((done) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector('level-list main')) return;
    observer.disconnect();
    // The first task after the paint, which a timer is not: the solver's may come before it.
    const stop = () => done(performance.now() - start);
    requestAnimationFrame(() => scheduler.postTask(stop, { priority: 'user-blocking' }));
  }).observe(document, { childList: true, subtree: true });
  location.hash = '#/maze';
})`;

const LIST_SCRIPT = readdirSync('dist/assets').find((name) => name.startsWith('level-list'));

/** Maze's code and the list's have been fetched already, so that nothing but the list is timed. */
async function timeToList(drafts: number) {
  const player = await newPlayer();
  await player.store(largeLevels(drafts));
  await player.open('#/maze?level=1');
  await player.page.evaluate(`import('./assets/${LIST_SCRIPT}').then(() => {})`);
  await pause(1000);
  await slowCpu(player);
  const time = await player.page.evaluate<number>(TIME_LIST);
  await player.page.close();
  return time;
}

const COUNTS = [100, 460];

export async function levelList() {
  const [empty, ...times] = await medians(
    5,
    [0, ...COUNTS].map((count) => () => timeToList(count)),
  );
  console.log(`The list of levels: ${empty!.toFixed(0)} ms with no drafts`);
  for (const [at, time] of times.entries())
    console.log(
      `  with ${COUNTS[at]} drafts of 80 x 40: ${time.toFixed(0)} ms, ${(time / empty!).toFixed(2)} x (limit 2 x)`,
    );
}
