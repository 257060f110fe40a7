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

export const launchOptions = (wish?: { prefersShell: boolean }) => ({
  executablePath: findChromium(wish),
  args: ['--disable-quic'],
});
