import { setTimeout as pause } from 'node:timers/promises';
import { newPlayer, site, slowCpu } from '../rig';
import { medians } from '../stats';
import { baselines } from './baselines';

/** The page is empty until its screen is drawn and listening, so its first paint is the moment. */
const FIRST_PAINT = `new Promise((painted) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName('first-contentful-paint');
  if (paint) painted(paint.startTime);
}).observe({ type: 'paint', buffered: true }))`;

async function timeToPaint(url: string) {
  const player = await newPlayer({ serviceWorkers: 'allow' });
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
  // Not `goto`, which would run Playwright's own scripts in the page while it loads.
  await player.cdp.send('Page.navigate', { url });
  await pause(2000);
  const time = await player.page.evaluate<number>(FIRST_PAINT);
  await player.page.close();
  return time;
}

export const STARTS = {
  'a one-line page': `${baselines.url}line.html`,
  'an empty Lit and hammerjs app': `${baselines.url}empty-app.html`,
  Snake: `${site.url}#/snake`,
  'the menu': site.url,
};

export function printStarts(heading: string, times: number[]) {
  console.log(heading);
  Object.keys(STARTS).forEach((name, at) =>
    console.log(`  ${name}: ${times[at]!.toFixed(0)} ms, ${(times[at]! / times[0]!).toFixed(2)} x`),
  );
}

export async function coldStart() {
  const times = await medians(
    7,
    Object.values(STARTS).map((url) => () => timeToPaint(url)),
  );
  printStarts('Cold start, throttled in the browser (limit for Snake 1.6 x)', times);
}
