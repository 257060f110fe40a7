import { posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** Where a script of the page leaves its exports, since nothing can import from an inline script. */
const exportsOf = ({ name }: Chunk): string => `globalThis["arcade/${name}"]`;

/** Chromium then compiles a script's functions in one pass, and not each at its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Like `replace`, but a build whose output has changed shape fails rather than ships. */
function rewrite(text: string, pattern: RegExp, by: (...match: string[]) => string): string {
  if (text.search(pattern) < 0) throw new Error(`inline-entry: nothing matches ${pattern}.`);
  return text.replace(pattern, by);
}

/** How the code of `chunk` names another file, with its quotes. */
function addressIn(chunk: Chunk, file: string): string {
  const path = posix.relative(posix.dirname(chunk.fileName), file);
  return JSON.stringify(path.startsWith('..') ? path : `./${path}`);
}

/** The code of `chunk`, taking from the page what it had imported from the `inlined` chunks. */
function withoutImports(chunk: Chunk, inlined: readonly Chunk[]): string {
  return inlined
    .filter(({ fileName }) => chunk.imports.includes(fileName))
    .reduce((code, source) => {
      const statement = new RegExp(
        `import(?:\\{([^}]*)\\}from)?${addressIn(chunk, source.fileName)};`,
        'g',
      );
      return rewrite(code, statement, (_, names = '') => {
        return `const{${names.replaceAll(' as ', ':')}}=${exportsOf(source)};`;
      });
    }, chunk.code);
}

/** A classic script, which runs as soon as it has arrived. A module would wait for the whole page. */
function asInlineScript(chunk: Chunk): string {
  const body = rewrite(chunk.code, /export\{(.*?)\};?\s*$/, (_, names) => {
    return `${exportsOf(chunk)}={${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')}}`;
  })
    .replaceAll('import.meta', 'importMeta')
    .replace(/<(?=\/script|!--)/gi, '\\x3C');
  const meta = `{url:new URL("${chunk.fileName}",location).href}`;
  return `<script>${COMPILE_HINT}(function(importMeta){"use strict";${body}})(${meta})</script>`;
}

/**
 * Moves the entry, the chunks that it imports and its styles into the page, so that Snake needs one
 * round trip, not two. Exports are handed on as plain values, so none may be reassigned; ESLint
 * sees to that.
 */
export const inlineEntry: Plugin = {
  name: 'inline-entry',
  apply: 'build',
  config: () => ({
    build: {
      // Beside the page, so that the entry's relative addresses hold there too.
      rolldownOptions: { output: { entryFileNames: 'entry-[hash].js' } },
    },
  }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find((chunk) => chunk.isEntry)!;
      const inlined = [...entry.imports.map((file) => bundle[file] as Chunk), entry];
      const [sheet] = entry.viteMetadata!.importedCss;
      const css = String((bundle[sheet!] as Rolldown.OutputAsset).source);
      const gone = [sheet!, ...inlined.map(({ fileName }) => fileName)];

      for (const chunk of chunks) {
        // A list of files to preload is read by position, so those that are gone leave a gap.
        chunk.code = gone.reduce(
          (code, file) => code.replaceAll(addressIn(chunk, file), 'null'),
          withoutImports(chunk, inlined),
        );
        if (chunk.code.includes('__vite__mapDeps'))
          chunk.code = rewrite(
            chunk.code,
            /=>i\.map\(i=>d\[i\]\)/,
            (map) => `${map}.filter(Boolean)`,
          );
      }

      const page = bundle['index.html'] as Rolldown.OutputAsset;
      let html = String(page.source);
      html = rewrite(html, /<script type="module".*|<link rel="modulepreload".*/g, () => '');
      html = rewrite(html, /<link rel="stylesheet".*?>/, () => `<style>${css}</style>`);
      page.source = rewrite(html, /(?=<\/body>)/, () => inlined.map(asInlineScript).join(''));
      for (const file of gone) delete bundle[file];
    },
  },
};
