// Fails if the app uses something that one of the oldest supported browsers lacks. Needs a build.
import { existsSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { BUILD_TARGET } from '../../../src/node/build/browsers';
import { ALLOWED } from './allowed';
import { complaintsAbout } from './complaints';
import { cssOffences } from './css';
import { scriptOffences } from './scripts';
import { sheetsIn } from './sheets';

if (!existsSync('dist')) throw new Error('There is no build to check. Run `npm run build` first.');

const inStyles = ts.sys
  .readDirectory('dist', ['.css', '.html', '.js'])
  .flatMap((file) =>
    sheetsIn(file, readFileSync(file, 'utf8')).flatMap((sheet) => cssOffences(file, sheet)),
  );

// Scripts are read as source, since only types tell whose method is called.
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const inScripts = scriptOffences(fileNames, options);

const complaints = complaintsAbout([...inStyles, ...inScripts], Object.keys(ALLOWED));
for (const complaint of complaints) console.error(complaint);
if (complaints.length > 0) process.exitCode = 1;
else console.log(`Nothing is too new for ${BUILD_TARGET.join(', ')}.`);
