import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { site } from '../../src/node/cli/site';

/** Serves a build on loopback, under a sub-path, as a static host would. */
export async function serve(folder = 'dist') {
  const base = '/games/arcade/';
  let files = site(folder);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    /** Publishes another build at the same address. */
    release(next: string) {
      files = site(next);
    },
    stop() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}
