#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { version } from '../../../package.json';
import { type Flags, HELP, readFlags } from './flags';
import { greeting } from './greeting';
import { site } from './site';

/** As seen from `bin/`, which this is built into. */
const DIST = fileURLToPath(new URL('../dist', import.meta.url));

function fail(message: string, status = 1): never {
  console.error(`ascii-arcade: ${message}`);
  process.exit(status);
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, { host, port }: Flags): string {
  if (code === 'EADDRINUSE') return `port ${port} is in use. Choose another with --port.`;
  if (code === 'EACCES')
    return `port ${port} is not open to this user. Choose another with --port.`;
  return `cannot listen on ${host}. Is it an address of this computer? (${message})`;
}

function serve(flags: Flags): void {
  if (!existsSync(`${DIST}/index.html`)) fail('the app is not built. Run: npm run build');
  const server = createServer(site(DIST));
  server.on('error', (error) => fail(whyNotListening(error, flags)));
  server.listen(flags.port, flags.host, () => {
    const interfaces = Object.values(networkInterfaces()).flatMap((some) => some ?? []);
    console.log(greeting(server.address() as AddressInfo, interfaces));
  });
}

let flags: Flags;
try {
  flags = readFlags(process.argv.slice(2));
} catch (error) {
  fail(`${(error as Error).message}\nSee ascii-arcade --help.`, 2);
}

if (flags.help) console.log(HELP);
else if (flags.version) console.log(version);
else serve(flags);
