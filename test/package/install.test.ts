import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { name, version } from '../../package.json';
import { start } from './command';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'bin', 'dist', 'test-results'];
const scratch = mkdtempSync(join(tmpdir(), 'ascii-arcade-'));
afterAll(() => rmSync(scratch, { recursive: true }), 60_000);

// Without npm's own variables, which would tie these commands to the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^npm_(?!config_)|^npm_config_local_prefix|^NODE_ENV$/.test(key),
  ),
);
const exec = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function copyOfCheckout(folder) {
  const copy = join(scratch, folder);
  cpSync('.', copy, {
    recursive: true,
    filter: (path) => !NOT_IN_A_CLONE.includes(relative('.', path)),
  });
  return copy;
}

async function expectToWork(folder, source) {
  const home = join(scratch, folder);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  exec(home, 'npm', 'install', '--prefer-offline', '--no-audit', source);
  const command = join(home, 'node_modules/.bin/ascii-arcade');
  expect(exec(home, command, '--version')).toBe(`${version}\n`);

  const url = await start(command);
  expect(await (await fetch(url)).text()).toContain('<title>ASCII Arcade</title>');
  const cached = [...(await (await fetch(`${url}sw.js`)).text()).matchAll(/\burl"?: ?"([^"]+)"/g)];
  expect(cached.length).toBeGreaterThan(10);
  for (const [, path] of cached) expect((await fetch(url + path)).status).toBe(200);
}

test("installed from npm pack's tarball, the command serves the whole app", async () => {
  const copy = copyOfCheckout('packed');
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  exec(copy, 'npm', 'pack');
  await expectToWork('from-tarball', join(copy, `${name}-${version}.tgz`));
}, 600_000);

test('installed from a git URL, it does too', async () => {
  const copy = copyOfCheckout('repository');
  exec(copy, 'git', 'init');
  exec(copy, 'git', 'add', '.');
  exec(
    copy,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.org',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Copy',
  );
  await expectToWork('from-git', `git+file://${copy}`);
}, 600_000);
