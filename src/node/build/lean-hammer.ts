import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PARTS = ['utils', 'input', 'input/pointerevent', 'touchaction', 'manager'];

/**
 * hammerjs is one script that no bundler can shake, and half of it is recognisers and old kinds of
 * input that `input/swipes.ts` does not use. Its own build joins the files in its `src/`; this joins
 * only the needed ones, unchanged. That depends on the exact version, which is pinned.
 */
export const leanHammer: Plugin = {
  name: 'lean-hammer',
  apply: 'build',
  load(id) {
    if (!id.endsWith('/hammerjs/hammer.js')) return null;
    return [
      ...PARTS.map((part) => readFileSync(join(dirname(id), 'src', `${part}.js`), 'utf8')),
      'var Hammer = { defaults: { enable: true, cssProps: {} } };',
      'export default { Manager, PointerEventInput };',
    ].join('\n');
  },
};
