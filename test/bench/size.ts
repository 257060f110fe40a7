// The download limits. A figure over its limit fails the command.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (file: string) => readFileSync(`dist/${file}`);
const gzippedKB = (file: string) => gzipSync(read(file)).length / 1000;

function namedIn(file: string, pattern: RegExp) {
  const names = [...String(read(file)).matchAll(pattern)].map(([, name]) => name!);
  if (names.length === 0) throw new Error(`dist/${file} names no file as ${pattern}.`);
  return names;
}

function check(label: string, files: string[], limit: number, aim: number) {
  const kB = files.reduce((sum, file) => sum + gzippedKB(file), 0);
  console.log(`${label}: ${kB.toFixed(1)} kB gzipped (limit ${limit}, aim ${aim})`);
  if (kB > limit) process.exitCode = 1;
}

function listScriptsAndSheets() {
  const files = readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(js|css)$/.test(name))
    .map((name) => ({ name, kB: gzippedKB(name) }))
    .sort((a, b) => b.kB - a.kB);
  console.log(`${files.length} scripts and style sheets, gzipped`);
  for (const { name, kB } of files) console.log(`${kB.toFixed(1).padStart(6)} kB  ${name}`);
}

listScriptsAndSheets();
check('The page', ['index.html'], 16, 10);
check('The whole cache', ['sw.js', ...namedIn('sw.js', /\burl"?: ?"([^"]+)"/g)], 220, 180);
