import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import manifest from './src/manifest.json' with { type: 'json' };
import { inlineEntry } from './src/node/build/inline-entry.ts';
import { leanHammer } from './src/node/build/lean-hammer.ts';
import { preloadMenu } from './src/node/build/preload-menu.ts';
import { securityPolicy } from './src/node/build/security-policy.ts';

const app = (): ViteUserConfig => ({
  // Relative addresses let one build be served from any sub-path.
  base: './',
  build: {
    target: ['chrome123', 'firefox121', 'safari17.5'],
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // These come first in the page, and start up while the rest is on its way.
            { name: 'libraries', tags: ['$initial'], test: /node_modules|font\.ts/ },
            { name: 'index', tags: ['$initial'] },
            // The menu needs a little of every game: one file, or HTTP/1.1 would take two round trips.
            { name: 'games', test: /\/src\/(ui\/)?games\//, minShareCount: 2 },
          ],
        },
      },
    },
  },
  plugins: [
    leanHammer,
    inlineEntry,
    preloadMenu,
    securityPolicy,
    VitePWA({
      injectRegister: false,
      manifest: manifest as Partial<ManifestOptions>,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css}', 'icons/*'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // There is one page, and its routes are hashes: other paths belong to the host.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});

const command: ViteUserConfig = { publicDir: false, build: { outDir: 'bin' } };

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app()));
