// The production build, its server and one Chromium, for all benchmarks in a browser.
import { type BrowserContextOptions, chromium } from '@playwright/test';
import { Player } from '../e2e/player';
import { launchOptions } from '../tools/chromium';
import { serve } from '../tools/server';

export const site = await serve();
const browser = await chromium.launch(launchOptions());

/** A player on a phone of their own, with empty caches and a clock that runs. */
export async function newPlayer(options: BrowserContextOptions = {}) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
    ...options,
  });
  return Player.at(page, site.url, { freeze: false });
}

export const slowCpu = ({ cdp }: Player) => cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });

export async function closeRig() {
  await browser.close();
  await site.stop();
}
