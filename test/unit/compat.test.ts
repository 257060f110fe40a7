import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { complaintsAbout } from '../tools/compat/complaints';
import { cssOffences } from '../tools/compat/css';
import { scriptOffences } from '../tools/compat/scripts';
import { sheetsIn } from '../tools/compat/sheets';

const tooNewIn = (css: string) => cssOffences('a.css', css).map(({ feature }) => feature);

test.each([
  ['a{justify-content:safe end}', 'css.properties.justify-content.safe'],
  ['a:after{content:"_"/""}', 'css.properties.content.alt_text'],
  ['a{align-content:center}', 'css.properties.align-content.context_block'],
  ['a{--ink:light-dark(red,blue)}', 'css.types.color.light-dark'],
  ['@media (width>0){:popover-open{color:red}}', 'css.selectors.popover-open'],
  ['@starting-style{a{color:red}}', 'css.at-rules.starting-style'],
  ['a{color:red;color:light-dark(var(--a),blue)}', 'css.types.color.light-dark'],
])('%s is too new', (css, feature) => {
  expect(tooNewIn(css)).toEqual([feature]);
});

test.each([
  'a{display:grid;align-content:center}',
  'a:after{content:"_";content:"_"/""}',
  '@supports (text-wrap:balance){a{text-wrap:balance}}',
])('%s is safe', (css) => {
  expect(tooNewIn(css)).toEqual([]);
});

test('style sheets are found in pages and in the strings of scripts', () => {
  const script = 'use(`b{top:0}`, "{not:css}", "Some words")';
  expect(sheetsIn('a.js', script)).toEqual(['b{top:0}']);
  const page = `<style>a{top:0}</style><script>${script}</script>`;
  expect(sheetsIn('a.html', page)).toEqual(['a{top:0}', 'b{top:0}']);
});

test('new APIs are told by their types from old ones and from namesakes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'compat-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'a.ts');
  writeFileSync(
    file,
    `[1].toSorted();
    ({ showPopover() {} }).showPopover();
    document.createElement('p').showPopover();
    new Set().union(new Set());
    const { groupBy } = Object;
    URL.canParse('');
    requestIdleCallback(() => {});`,
  );
  const offences = scriptOffences([file], { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] });
  expect(offences.map(({ feature }) => feature)).toEqual([
    'api.HTMLElement.showPopover',
    'javascript.builtins.Set.union',
    'javascript.builtins.Object.groupBy',
    'api.URL.canParse_static',
    'api.Window.requestIdleCallback',
  ]);
});

test('an offence is reported unless allowed, and so is an allowance without one', () => {
  const offence = { file: 'a.ts', feature: 'api.New', needs: ['safari 18'] };
  expect(complaintsAbout([offence], [])).toEqual(['a.ts: api.New needs safari 18']);
  expect(complaintsAbout([offence], ['api.New'])).toEqual([]);
  expect(complaintsAbout([], ['api.New'])).toEqual(['api.New no longer needs to be allowed']);
});
