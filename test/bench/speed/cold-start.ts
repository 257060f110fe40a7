import { setTimeout as pause } from 'node:timers/promises';
import type { Player } from '../../e2e/player';
import links from '../../fixtures/links-2-full.json' with { type: 'json' };
import weekLinks from '../../fixtures/links-4.json' with { type: 'json' };
import { newPlayer, site, slowCpu } from '../rig';
import { median, medians } from '../stats';
import { baselines } from './baselines';

const LARGEST_PAINT = `new Promise((painted) => new PerformanceObserver((list) =>
  painted(list.getEntries().at(-1).startTime)
).observe({ type: 'largest-contentful-paint', buffered: true }))`;

/** From the finger's lift until the frame that holds the board has been painted. */
const TIME_TAP = `void (window.boardIn = new Promise((shown) => {
  let lifted;
  addEventListener('pointerup', ({ timeStamp }) => (lifted = timeStamp), true);
  const look = () => document.querySelector('.stage text-grid')?.shadowRoot.firstElementChild
    ? setTimeout(() => shown(performance.now() - lifted)) : requestAnimationFrame(look);
  addEventListener('pointerup', () => requestAnimationFrame(look), true);
}))`;

/** Notes when the first frame that holds a board, or the result in a week's link, has been painted. */
const TIME_BOARD = `{
  const hasBoard = () => document.querySelector('.stage text-grid')?.shadowRoot?.querySelector('[part=row]')
    ?? document.querySelector('.stage canvas, .their-run');
  const look = () => hasBoard() ? setTimeout(() => (window.boardAt = performance.now())) : requestAnimationFrame(look);
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.stage, .their-run')) return;
    observer.disconnect();
    requestAnimationFrame(look);
  }).observe(document, { childList: true, subtree: true });
}`;

async function slowPhone(player: Player) {
  // A new profile keeps the machine busy for a moment.
  await pause(1000);
  await slowCpu(player);
  await player.cdp.send('Network.enable');
  await player.cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
}

async function timeToPaint(url: string, { isInstalled = false } = {}) {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const { page, cdp } = player;
  if (isInstalled) {
    await page.goto(url);
    if (url.endsWith('.html')) await page.evaluate(() => navigator.serviceWorker.register('sw.js'));
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await page.goto('about:blank');
    await cdp.send('ServiceWorker.enable');
    await cdp.send('ServiceWorker.stopAllWorkers');
  }
  await slowPhone(player);
  // Not `goto`, which would run Playwright's own scripts in the page while it loads.
  await cdp.send('Page.navigate', { url });
  await pause(2000);
  const time = await page.evaluate<number>(LARGEST_PAINT);
  await page.close();
  return time;
}

async function timeToBoard() {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const { page, cdp } = player;
  await slowPhone(player);
  await cdp.send('Page.navigate', { url: site.url });
  const evaluate = async (expression: string) =>
    (await cdp.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }))
      .result.value;
  await evaluate(
    `${LARGEST_PAINT}.then((at) => new Promise((go) => setTimeout(go, at + 1000 - performance.now())))`,
  );
  const { x, y } = await evaluate(
    `${TIME_TAP}; document.querySelector('a[href="#/snake"]').getBoundingClientRect().toJSON()`,
  );
  await player.down(x + 20, y + 10);
  await player.up();
  const time: number = await evaluate('boardIn');
  await page.close();
  return time;
}

/** The time until a first visit's board is painted, and the files that were asked for by then. */
async function firstVisit(address: string) {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const { page, cdp } = player;
  await page.addInitScript(TIME_BOARD);
  await slowPhone(player);
  await cdp.send('Page.navigate', { url: site.url + address });
  // A file has no entry in the page's timeline until it has arrived.
  await pause(3000);
  await page.waitForFunction('window.boardAt');
  const time = await page.evaluate<number>('boardAt');
  const starts = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ startTime }) => startTime),
  );
  await page.close();
  return { time, files: 1 + starts.filter((start) => start < time).length };
}

export const STARTS = {
  'a one-line page': `${baselines.url}line.html`,
  'an empty Lit and hammerjs app': `${baselines.url}empty-app.html`,
  'the menu': site.url,
};

export function printStarts(heading: string, times: number[], names = Object.keys(STARTS)) {
  console.log(heading);
  names.forEach((name, at) =>
    console.log(`  ${name}: ${times[at]!.toFixed(0)} ms, ${(times[at]! / times[0]!).toFixed(2)} x`),
  );
}

export async function coldStart() {
  const cold = await medians(
    7,
    Object.values(STARTS).map((url) => () => timeToPaint(url)),
  );
  printStarts('Largest paint on a first visit (menu: limit 1.35 x, aim 1.1 x)', cold);

  const names = ['a one-line page', 'the menu'] as const;
  const installed = await medians(
    7,
    names.map((name) => () => timeToPaint(STARTS[name], { isInstalled: true })),
  );
  printStarts('From a service worker that has to start (limit 2 x, aim 1.5 x)', installed, [
    ...names,
  ]);

  const [tap] = await medians(7, [timeToBoard]);
  console.log(`From a tap on Snake to its board: ${tap!.toFixed(0)} ms (limit 300, aim 100)`);
}

const codeOf = (game: string) => links.find((link) => link.game === game)!.code;

const GAME_ADDRESSES = {
  Snake: '#/snake',
  Feast: '#/feast',
  Rooms: '#/snake?rooms=on',
  Duel: '#/duel?rival=easy',
  'ASCII Bird': '#/bird',
  Flappy: '#/flappy',
  'a level of Maze': '#/maze?level=7',
  'the daily Feathers': '#/feathers?daily=today',
  "a friend's replay of Snake": `#/replay/${codeOf('snake')}`,
  "a friend's replay of Feathers": `#/replay/${codeOf('feathers')}`,
  'a race in Maze': `#/race/${codeOf('maze')}`,
  "a friend's week in both puzzles": `#/replay/${weekLinks.find(({ code }) => /^4-feathers.*-maze-/.test(code))!.code}`,
};

export async function games() {
  const rows = Object.entries(GAME_ADDRESSES).map(([name, address]) => ({
    name,
    address,
    fileCounts: [] as number[],
  }));
  const [line, ...times] = await medians(5, [
    () => timeToPaint(STARTS['a one-line page']),
    ...rows.map(({ address, fileCounts }) => async () => {
      const { time, files } = await firstVisit(address);
      fileCounts.push(files);
      return time;
    }),
  ]);
  console.log('A first visit, until the board is painted (limit 4.2 x, aim 3.5 x)');
  console.log(`  a one-line page: ${line!.toFixed(0)} ms`);
  for (const [at, { name, fileCounts }] of rows.entries()) {
    const time = times[at]!;
    const ratio = (time / line!).toFixed(2);
    console.log(`  ${name}: ${time.toFixed(0)} ms, ${ratio} x, ${median(fileCounts)} files`);
  }
}
