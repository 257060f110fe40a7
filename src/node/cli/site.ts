import compression from '@polka/compression';
import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** A file in `assets/` changes its name with its contents. Any other may announce a release. */
const cachingOf = (path: string): string =>
  path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

/** Answers requests from the built app in `folder`. */
export function site(folder: string): RequestListener {
  const compress = compression();
  const files = sirv(folder, {
    // Looks at the disk for each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader('Cache-Control', cachingOf(path));
      response.setHeader('Vary', 'Accept-Encoding');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // The app needs no ranges, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    // sirv pipes a file and never closes it if the reader hangs up. This must come before
    // `compress`, which takes over `response.on`; a queued response has no `close` of its own.
    response.on('pipe', (file) => request.on('close', () => file.destroy()));
    compress(request, response, () => files(request, response));
  };
}
