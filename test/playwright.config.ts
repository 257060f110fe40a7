import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/chromium';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    launchOptions: launchOptions({ prefersShell: true }),
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    actionTimeout: 10_000,
    // The tests of offline play and updates allow it again.
    serviceWorkers: 'block',
  },
});
