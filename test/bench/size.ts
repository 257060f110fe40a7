// The download limits. A figure over its limit fails the command.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (file: string) => readFileSync(`dist/${file}`);

function namedIn(file: string, pattern: RegExp) {
  const names = [...String(read(file)).matchAll(pattern)].map(([, name]) => name!);
  if (names.length === 0) throw new Error(`dist/${file} names no file as ${pattern}.`);
  return names;
}

function check(label: string, files: string[], limit: number) {
  const kB = files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0) / 1000;
  console.log(`${label}: ${kB.toFixed(1)} kB gzipped (limit ${limit})`);
  if (kB > limit) process.exitCode = 1;
}

// The page holds all that Snake needs; a browser test shows that it asks for no more.
check('Bytes to playable, font aside', ['index.html'], 35);
check('Whole offline cache', ['sw.js', ...namedIn('sw.js', /\burl"?: ?"([^"]+)"/g)], 150);
