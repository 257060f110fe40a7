// Playwright drives only its own builds of Firefox and WebKit. These drive the system's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import puppeteer, { type KeyInput, type LaunchOptions } from 'puppeteer-core';
import { vi } from 'vitest';
import { launchOptions, onPath } from '../tools/chromium';

export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  /** A PNG of the window, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<unknown>;
}

function need(...names: string[]) {
  const path = onPath(...names);
  if (!path)
    throw new Error(`${names[0]} is not on PATH. On Debian, .ci/install-browsers installs it.`);
  return path;
}

const WINDOW = { width: 800, height: 1000 };

async function puppet(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key.replace('Space', ' ') as KeyInput),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

export const firefox = () =>
  puppet({ browser: 'firefox', executablePath: need('firefox-esr', 'firefox') });

/** Like Playwright, this does without the sandbox, which a container does not allow. */
export function chromium() {
  const { executablePath, args } = launchOptions();
  return puppet({ executablePath, args: [...args, '--no-sandbox'] });
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

const WEBDRIVER_KEYS: Record<string, string> = {
  ArrowUp: '\uE013',
  ArrowDown: '\uE015',
  ArrowLeft: '\uE012',
  ArrowRight: '\uE014',
  Space: ' ',
};

export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const driver = spawn(need('xvfb-run'), ['-a', need('WebKitWebDriver'), `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });

  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }

  await vi.waitFor(() => call('/status'), 30_000);
  const { sessionId } = await call('/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  await call(`${session}/window/rect`, WINDOW);
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) =>
      call(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({
        type,
        value: WEBDRIVER_KEYS[key] ?? key,
      }));
      return call(`${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    screenshot: () => call(`${session}/screenshot`),
    close: () => call(session, undefined, 'DELETE').finally(() => process.kill(-driver.pid!)),
  };
}
