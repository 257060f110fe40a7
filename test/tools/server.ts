import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { site } from '../../src/node/cli/site';

/** Stands before the host: it answers a request itself, or passes it on. */
export type Fault = (...exchange: [...Parameters<RequestListener>, pass: () => void]) => unknown;

/** Serves a build on loopback, under a sub-path, as a static host would. */
export async function serve(folder = 'dist') {
  const base = '/games/arcade/';
  let files = site(folder);
  let fault: Fault | undefined;
  const server = createServer((request, response) => {
    // An ordinary Chrome asks for this on a page that names no icon, and would log a 404 as an error.
    if (request.url === '/favicon.ico') return void response.writeHead(204).end();
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    if (fault) fault(request, response, () => files(request, response));
    else files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    /** Publishes another build at the same address. */
    release(next: string) {
      files = site(next);
    },
    /** Sets a fault, or with none ends it. */
    suffer(next?: Fault) {
      fault = next;
    },
    stop() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}
