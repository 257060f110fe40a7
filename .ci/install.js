// Installs the packages unless they are up to date, so that `npm start` and `npm test` work on a
// fresh clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --include=dev', { stdio: 'inherit' });
}
