import { test as base, expect } from '@playwright/test';
import { serve } from '../tools/server';
import { Player } from './player';

export const test = base.extend<{ site: Awaited<ReturnType<typeof serve>>; player: Player }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },
  // Every test also checks that nothing was thrown, that the policy refused nothing, and that no
  // other origin was asked.
  player: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (line) => line.text().includes('Content Security Policy') && faults.push(line.text()),
    );
    page.on('request', (request) => {
      if (!/^(blob:)?http:\/\/(127\.0\.0\.1|arcade\.test):/.test(request.url()))
        faults.push(request.url());
    });
    await use(await Player.at(page, site.url));
    expect(faults).toEqual([]);
  },
});

export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };
export { expect };
