import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** It opens pages faster than a whole browser, whose timings are nearer a player's. */
const SHELL = 'chromium-headless-shell';

export function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser named by CHROME_PATH, else one on PATH, else Playwright's, if it is installed. */
export function findChromium({ prefersShell = false } = {}) {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH names no file: ${named}`);
  return (
    named ||
    (onPath(...(prefersShell ? [SHELL, ...NAMES] : [...NAMES, SHELL])) ??
      [chromium.executablePath()].find(existsSync))
  );
}

/** A browser as a player has it, for benchmarks and pictures. */
export const launchOptions = () => ({ executablePath: findChromium(), args: ['--disable-quic'] });

/** Chrome reads only the last `--disable-features`, so this one repeats what the tests need of Playwright's own. */
const FEATURES_OFF = {
  playwrightsOwn: [
    'AimEnabled',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsFirstBalancedModeAutoEnable',
    'HttpsUpgrades',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PaintHolding',
    'PreconnectToSearch',
  ],
  // Each test has a new window, whose toolbar would start web pages of its own.
  toolbar: [
    'InitialWebUI',
    'PreloadTopChromeWebUI',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'WebUIOmniboxPopup',
    'WebUIReloadButton',
  ],
  // Each page that is opened would start a process.
  processes: [
    'ProactivelySwapBrowsingInstance',
    'RenderDocument',
    'SpareRendererForSitePerProcess',
  ],
};

/** A browser that opens windows and pages quickly. In an ordinary Chrome, this saves tests a third of their time. */
export const testLaunchOptions = () => ({
  executablePath: findChromium({ prefersShell: true }),
  args: [
    ...launchOptions().args,
    `--disable-features=${Object.values(FEATURES_OFF).flat().join()}`,
    '--disable-gpu',
    '--disable-site-isolation-trials',
    '--kiosk',
  ],
});
