import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from './tools/chromium';

/** These repeat one check over every screen, size, theme, fault or release, or play for a long time. */
const SWEEPS = [
  'accessibility',
  'double-taps',
  'end-screens',
  'first-screen',
  'friends-week',
  'holding-still',
  'layout',
  'offline-cache',
  'random-play',
  'seams',
  'storage-faults',
  'updates',
  'upgrade',
  'upkeep',
  'ways-back',
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  projects: [
    { name: 'play', testIgnore: SWEEPS },
    { name: 'sweeps', testMatch: SWEEPS },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    launchOptions: testLaunchOptions(),
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    actionTimeout: 10_000,
    // The tests of offline play and updates allow it again.
    serviceWorkers: 'block',
  },
});
