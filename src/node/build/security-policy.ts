import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';

function hashesOf(tag: string, html: string): string {
  return [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>([^]*?)</${tag}>`, 'g'))]
    .filter(([, text]) => text)
    .map(([, text]) => `'sha256-${createHash('sha256').update(text!).digest('base64')}'`)
    .join(' ');
}

/**
 * A Content-Security-Policy that allows our own origin, and the page's inline font, and its scripts and
 * styles by their hashes. It stands in the page, because static hosts such as GitHub Pages set no headers.
 */
export const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const page = bundle['index.html'] as Rolldown.OutputAsset;
      const html = String(page.source);
      const policy = [
        "default-src 'self'",
        `script-src 'self' ${hashesOf('script', html)}`,
        `style-src 'self' ${hashesOf('style', html)}`,
        "font-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
      ].join('; ');
      const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
      page.source = html.replace(/<meta charset.*?>/, (charset) => charset + meta);
    },
  },
};
