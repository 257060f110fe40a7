import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { resolve } from 'node:path';
import { renderANSI } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { readFlags } from '../../src/node/cli/flags';
import { greeting } from '../../src/node/cli/greeting';
import { serve } from '../tools/server';
import { run, start } from './command';

const BIN = resolve('bin/main.js');
const asset = (ending) =>
  `assets/${readdirSync('dist/assets').find((name) => name.endsWith(ending))}`;

test('it serves the app on loopback, with the right types and caching', async () => {
  const url = await start(BIN);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const forever = 'public, max-age=31536000, immutable';
  for (const [path, type, caching] of [
    ['', 'text/html;charset=utf-8', 'no-cache'],
    ['sw.js', 'text/javascript', 'no-cache'],
    ['manifest.webmanifest', 'application/manifest+json', 'no-cache'],
    ['icons/icon-192.png', 'image/png', 'no-cache'],
    [asset('.js'), 'text/javascript', forever],
    [asset('.css'), 'text/css', forever],
  ]) {
    const { status, headers } = await fetch(url + path);
    expect([status, headers.get('content-type'), headers.get('cache-control')]).toEqual([
      200,
      type,
      caching,
    ]);
  }
  const { headers } = await fetch(url);
  expect(headers.get('content-encoding')).toBe('gzip');
  expect((await fetch(url, { headers: { 'If-None-Match': headers.get('etag') } })).status).toBe(
    304,
  );
});

test('it serves nothing else, and outlives a bad request', async () => {
  const url = await start(BIN);
  for (const path of ['assets/gone.js', '..%2Fpackage.json', '%', '%00']) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  expect((await fetch(url, { headers: { Range: 'bytes=9-1' } })).status).toBe(200);
});

/** Asks for the page `times` over on one connection, and hangs up without waiting for it. */
async function cancelLoad(url: string, encoding: string, times: number) {
  const { hostname, port, pathname } = new URL(url);
  const request = `GET ${pathname} HTTP/1.1\r\nHost: ${hostname}\r\nAccept-Encoding: ${encoding}\r\n\r\n`;
  const socket = connect(Number(port), hostname);
  socket.write(request.repeat(times), () => socket.destroy());
  await once(socket, 'close');
}

test.skipIf(process.platform === 'win32').each([
  ['compressed', 'gzip', 1],
  ['plain', 'identity', 1],
  ['queued', 'gzip', 3],
])('%s loads that are cancelled leave no file open', async (_, encoding, times) => {
  // Served from this process, whose open files can be counted.
  const { url, stop } = await serve();
  onTestFinished(async () => void (await stop()));
  const openFiles = () => readdirSync('/dev/fd').length;
  const before = openFiles();

  await Promise.all(Array.from({ length: 50 }, () => cancelLoad(url, encoding, times)));
  // Once a later load has ended, the server has seen them all.
  const [page] = await once(get(url, { agent: false }), 'response');
  await once(page.resume(), 'end');
  await expect.poll(openFiles, { timeout: 5000 }).toBeLessThanOrEqual(before);
});

test('--help and --version', () => {
  expect(run(BIN, '--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage/) });
  expect(run(BIN, '--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  ['--prot 80', "Unknown option '--prot'"],
  ['--port', '--port <value>'],
  ['--port 65536', 'from 0 to 65535, not "65536"'],
  ['--port=eighty', 'not "eighty"'],
  ['--host=', 'empty address'],
  ['snake', "Unexpected argument 'snake'"],
])('%s gets a message', (words, message) => {
  expect(run(BIN, ...words.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a busy port gets a message', async () => {
  const { port } = new URL(await start(BIN));
  expect(run(BIN, '--port', port)).toMatchObject({
    status: 1,
    stderr: `ascii-arcade: port ${port} is in use. Choose another with --port.\n`,
  });
});

test('--host alone means every address', () => {
  expect(readFlags(['--host', '--port', '1'])).toEqual({ host: '0.0.0.0', port: 1 });
  expect(readFlags(['--host', '::1']).host).toBe('::1');
});

test('on the network it shows the address as a QR code, and says that installing needs HTTPS', () => {
  const everywhere = { address: '0.0.0.0', port: 4173 };
  const loopback = { address: '127.0.0.1', family: 'IPv4', internal: true };
  const wifi = { address: '192.0.2.7', family: 'IPv4', internal: false };
  const text = greeting(everywhere, [loopback, wifi]);
  expect(text).toContain('On your network: http://192.0.2.7:4173/');
  expect(text).toContain(renderANSI('http://192.0.2.7:4173/', { border: 2 }));
  expect(text).toContain('need HTTPS');
  expect(greeting(everywhere, [loopback])).toContain('on no network');
});
