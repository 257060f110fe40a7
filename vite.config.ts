import { defineConfig, type ViteUserConfig } from 'vitest/config';
import manifest from './src/manifest.json' with { type: 'json' };
import { BUILD_TARGET } from './src/node/build/browsers.ts';
import { compileAhead, OUTPUT } from './src/node/build/chunks.ts';
import { firstScreen, prerender } from './src/node/build/first-screen.ts';
import { linkPreview } from './src/node/build/link-preview.ts';
import { offline } from './src/node/build/offline.ts';
import { securityPolicy } from './src/node/build/security-policy.ts';

/** The shortcuts of these lead to today's puzzle. */
const PUZZLES = ['feathers', 'maze'];
/** Android shows only three shortcuts. */
const FIRST_SHORTCUTS = [...PUZZLES, 'snake'];

const placeOf = (id: string): number =>
  FIRST_SHORTCUTS.includes(id) ? FIRST_SHORTCUTS.indexOf(id) : FIRST_SHORTCUTS.length;

const shortcuts = async (): Promise<unknown> =>
  (await prerender()).games
    .toSorted((a, b) => placeOf(a.id) - placeOf(b.id))
    .map(({ id, title, address }) => ({
      name: PUZZLES.includes(id) ? `Daily ${title}` : title,
      url: `./${address}${PUZZLES.includes(id) ? '?daily=today' : ''}`,
      icons: [{ src: `shortcuts/${id}.png`, sizes: '192x192', type: 'image/png' }],
    }));

const app = async (): Promise<ViteUserConfig> => ({
  // Relative addresses let one build be served from any sub-path.
  base: './',
  build: {
    target: BUILD_TARGET,
    license: { fileName: 'licences.txt' },
    modulePreload: { polyfill: false },
    rolldownOptions: { output: OUTPUT },
  },
  plugins: [
    linkPreview(process.env.SITE_URL),
    compileAhead,
    firstScreen,
    securityPolicy,
    offline({ ...manifest, shortcuts: await shortcuts() }),
  ],
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    onConsoleLog: (line) => !line.startsWith('Lit is in dev mode'),
  },
});

const command: ViteUserConfig = { publicDir: false, build: { outDir: 'bin' } };

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app()));
