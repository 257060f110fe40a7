import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';

/** A second real build, in which the entry and so every chunk has another name. */
export const buildNextRelease = (outDir: string) =>
  build({
    logLevel: 'silent',
    build: { outDir },
    plugins: [
      {
        name: 'next-release',
        transform: (code, id) =>
          id.endsWith('src/main.ts') ? `${code};globalThis.release = 2;` : null,
      },
    ],
  });

/** Which release a tab runs: 2 for the next one, and 1 for any other. */
export const release = ({ page }: { page: Page }) =>
  page.evaluate('globalThis.release ?? 1').catch(() => 'loading');

/**
 * Unpacks the build of a past release, less its screenshots. Number 1 is version 1.0.0, from commit
 * 9fad8e0, number 2 is version 1.1.0, from cf65ade, and number 3 is version 1.2.0, from 0d5df20.
 */
export function unpackRelease(number: number, folder: string) {
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-xzf', `test/fixtures/site-${number}.tar.gz`, '-C', folder]);
}

/** The files that a build's worker lists for the offline cache. */
export const offlineFiles = (folder: string) =>
  [...readFileSync(`${folder}/sw.js`, 'utf8').matchAll(/\burl"?: ?"([^"]+)"/g)].map(
    ([, file]) => file!,
  );
