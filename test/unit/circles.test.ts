import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importFaults } from '../tools/circles';

/** Writes the files to a folder that lasts as long as the test. */
function treeOf(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'circles-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

test.each([
  ['a static import', `import { a } from './a';`],
  ['an import for its effects', `import './a';`],
  ['a dynamic import', `const load = () => import('./a');`],
  ['a type-only import', `import type { A } from './a';`],
  ['an import within a type', `type A = typeof import('./a');`],
  ['an export', `export * as a from './a';`],
  ['an import with a query', `import A from './a?worker';`],
  ['an import after a regular expression', "const quote = /[`']/; import('./a');"],
])('%s closes a circle', (_, text) => {
  expect(importFaults(treeOf({ 'a.ts': `import './b';`, 'b.ts': text }))).toEqual([
    'Files in a circle of imports: 2. The shortest is a.ts -> b.ts -> a.ts',
  ]);
});

test('two ways to one file, packages, style sheets, comments and texts make no circle', () => {
  const folder = treeOf({
    'a.ts': `import './b'; import './deep/c'; import 'lit'; import css from './a.css?inline';`,
    'b.ts': `import './deep/c';`,
    'deep/c.ts': `const text = "import('../a')"; // import '../a'; import.meta.glob('../*.ts')`,
  });
  expect(importFaults(folder)).toEqual([]);
});

test('the shortest of several circles is named', () => {
  const folder = treeOf({
    'a.ts': `import './b';`,
    'b.ts': `import './c';`,
    'c.ts': `import './a'; import './d';`,
    'd.ts': `import './c';`,
    'outside.ts': `import './a';`,
  });
  expect(importFaults(folder)).toEqual([
    'Files in a circle of imports: 4. The shortest is c.ts -> d.ts -> c.ts',
  ]);
});

test.each([
  ['import.meta.glob', `import.meta.glob<Card>('./*.ts');`],
  ['import() with a computed path', 'import(`./${name}.ts`);'],
])('%s is refused', (way, text) => {
  expect(importFaults(treeOf({ 'a.ts': text }))).toEqual([
    expect.stringContaining(`a.ts uses ${way}`),
  ]);
});

test('a folder with no source is refused', () => {
  expect(importFaults(treeOf({}))).toEqual([expect.stringContaining('no TypeScript file')]);
});

test('the command prints a circle and fails', { timeout: 30_000 }, () => {
  const folder = treeOf({ 'a.ts': `import './a';` });
  const command = ['--import', 'tsx', 'test/tools/circles.ts', folder];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('a.ts -> a.ts')]);
});
