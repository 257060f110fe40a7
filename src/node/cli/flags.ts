import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4173;
export const EVERY_ADDRESS = '0.0.0.0';

export const HELP = `Usage: ascii-arcade [--port PORT] [--host [ADDRESS]]

Serves ASCII Arcade, on this computer alone unless --host is given.

  --port PORT       the port to listen on: ${DEFAULT_PORT} by default, 0 for any free one
  --host [ADDRESS]  serve the local network, or that address, and show a QR code
  --help            show this help
  --version         show the version`;

export interface Flags {
  readonly port: number;
  readonly host: string;
  readonly help?: boolean;
  readonly version?: boolean;
}

/** Throws an error that names the flag, if one is bad. */
export function readFlags(words: readonly string[]): Flags {
  // Node's parser has no flags whose value may be left out.
  const args = words.map((word, at) =>
    word === '--host' && (words[at + 1] ?? '-').startsWith('-') ? `--host=${EVERY_ADDRESS}` : word,
  );
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${values.port}".`);
  }
  if (values.host === '') throw new Error('--host was given an empty address.');
  return { ...values, port: Number(values.port) };
}
