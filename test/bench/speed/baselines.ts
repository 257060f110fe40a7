import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { serve } from '../../tools/server';

const root = resolve('test/bench/speed/pages');
const outDir = resolve('test-results/baselines');
const input = readdirSync(root)
  .filter((name) => name.endsWith('.html'))
  .map((page) => resolve(root, page));
await build({
  root,
  base: './',
  configFile: false,
  logLevel: 'warn',
  build: { outDir, emptyOutDir: true, rolldownOptions: { input } },
});

/** Serves the pages that the app is compared with, just as the app is served. */
export const baselines = await serve(outDir);
