// The download limits. A figure over its limit fails the command.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (file: string) => readFileSync(`dist/${file}`);

function namedIn(file: string, pattern: RegExp) {
  const names = [...String(read(file)).matchAll(pattern)].map(([, name]) => name!);
  if (names.length === 0) throw new Error(`dist/${file} names no file as ${pattern}.`);
  return names;
}

function check(label: string, files: string[], limit: number, aim: number) {
  const kB = files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0) / 1000;
  console.log(`${label}: ${kB.toFixed(1)} kB gzipped (limit ${limit}, aim ${aim})`);
  if (kB > limit) process.exitCode = 1;
}

check('The page', ['index.html'], 15, 10);
// A browser test shows that Snake plays with these alone.
check('All that Snake needs', ['index.html', ...namedIn('index.html', /(assets\/[^"]+)/g)], 55, 40);
check('The whole cache', ['sw.js', ...namedIn('sw.js', /\burl"?: ?"([^"]+)"/g)], 200, 130);
