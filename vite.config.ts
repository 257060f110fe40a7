import { defineConfig } from 'vitest/config';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import manifest from './src/manifest.json' with { type: 'json' };

export default defineConfig({
  // Relative addresses let one build be served from any sub-path.
  base: './',
  build: { modulePreload: { polyfill: false } },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: manifest as Partial<ManifestOptions>,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2}', 'icons/*'],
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
