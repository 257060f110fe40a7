// Checks the download before Snake is playable: the page and all that it loads, font aside.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (file) => readFileSync(`dist/${file}`);
const matches = (file, pattern) =>
  [...String(read(file)).matchAll(pattern)].map(([, name]) => name);

function check(label, files, limit) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  console.log(`${label}: ${(bytes / 1000).toFixed(1)} kB gzipped (limit ${limit / 1000} kB)`);
  if (bytes > limit) process.exitCode = 1;
}

const linked = matches('index.html', /(?:src|href)="\.\/([^"]+\.(?:js|css))"/g);
if (linked.length === 0) throw new Error('dist/index.html loads no script.');
check('Before Snake is playable', ['index.html', ...linked], 35_000);
