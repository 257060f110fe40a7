// The production build, its server and one Chromium, for all benchmarks in a browser.
import { setTimeout as pause } from 'node:timers/promises';
import { type BrowserContextOptions, chromium } from '@playwright/test';
import { Player } from '../e2e/player';
import { launchOptions } from '../tools/chromium';
import { serve } from '../tools/server';

export const site = await serve();
const browser = await chromium.launch(launchOptions());

/** A player on a phone of their own, with empty caches and a clock that runs. */
export async function newPlayer(options: BrowserContextOptions = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
    ...options,
  });
  const page = await context.newPage();
  page.on('close', () => context.close().catch(() => {}));
  return Player.at(page, site.url, { freeze: false });
}

export const slowCpu = ({ cdp }: Player) => cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });

/** The milliseconds for which the page's main thread is busy during `work`. */
export async function busyTime({ cdp }: Player, work: () => Promise<unknown>) {
  const read = async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  };
  await cdp.send('Performance.enable');
  const before = await read();
  await work();
  return (await read()) - before;
}

/** Chromium's timeline of the page for some milliseconds. */
export async function traced({ page }: Player, ms: number) {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await pause(ms);
  return JSON.parse(String(await browser.stopTracing())).traceEvents;
}

export async function closeRig() {
  await browser.close();
  await site.stop();
}
