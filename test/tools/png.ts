import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes a PNG with a small palette, which cuts it to about a quarter. */
export function savePng(path: string, png: Buffer, colours: number) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    execFileSync('pngquant', ['--nofs', '--strip', `${colours}`, '-'], { input: png }),
  );
}
