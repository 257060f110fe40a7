import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { type ManifestOptions, type ResolvedVitePWAOptions, VitePWA } from 'vite-plugin-pwa';

const integrityOf = (path: string): string =>
  `sha256-${createHash('sha256').update(readFileSync(path)).digest('base64')}`;

/** Runs once the build is on disk, so the hashes hold whatever other plug-ins have rewritten. */
function listHashes({ injectManifest: list }: ResolvedVitePWAOptions): void {
  // The plug-in would add the web manifest here, where no transform reaches it.
  list.additionalManifestEntries = [];
  list.manifestTransforms = [
    (files) => ({
      manifest: files.map((file) => ({
        ...file,
        revision: null,
        integrity: integrityOf(join(list.globDirectory, file.url)),
      })),
    }),
  ];
}

/** Writes the web manifest, and `sw.js` with a list of the files to cache and their hashes. */
export function offline(manifest: object): Plugin[] {
  return VitePWA({
    manifest: manifest as Partial<ManifestOptions>,
    includeManifestIcons: false,
    injectRegister: false,
    strategies: 'injectManifest',
    srcDir: 'src/worker',
    filename: 'sw.ts',
    injectManifest: {
      // Only installing needs the large icons, and it keeps its own copies.
      globPatterns: [
        '**/*.{html,js,css,webmanifest}',
        'assets/*',
        'icons/{icon-192,apple-180}.png',
      ],
      rollupFormat: 'iife',
    },
    integration: {
      beforeBuildServiceWorker: listHashes,
      // The worker's build does not inherit `--logLevel`, and `npm start` is to be quiet.
      configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn'),
    },
  });
}
