// The download limits. A figure over its limit fails the command.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (file: string) => readFileSync(`dist/${file}`);

function namedIn(file: string, pattern: RegExp) {
  const names = [...String(read(file)).matchAll(pattern)].map(([, name]) => name!);
  if (names.length === 0) throw new Error(`dist/${file} names no file as ${pattern}.`);
  return names;
}

const gzipped = (content: Buffer | string) => gzipSync(content).length / 1000;

function check(label: string, kB: number, limit: number) {
  console.log(`${label}: ${kB.toFixed(1)} kB gzipped (limit ${limit})`);
  if (kB > limit) process.exitCode = 1;
}

// The page holds all that Snake needs; a browser test shows that it asks for no more.
const page = String(read('index.html'));
const font = readFileSync('src/ui/styles/jetbrains-mono.woff2', 'base64');
console.log(`The page, with its font: ${gzipped(page).toFixed(1)} kB gzipped`);
check('Bytes to playable, font aside', gzipped(page.replace(font, '')), 35);

const cached = ['sw.js', ...namedIn('sw.js', /\burl"?: ?"([^"]+)"/g)];
check(
  'Whole offline cache',
  cached.reduce((sum, file) => sum + gzipped(read(file)), 0),
  150,
);
