import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/** Where the page's script leaves its exports, since no chunk can import from an inline script. */
const EXPORTS = 'globalThis.arcade';

/** Like `replace`, but a build whose output has changed shape fails rather than ships. */
function rewrite(text: string, pattern: RegExp, by: (...match: string[]) => string): string {
  if (text.search(pattern) < 0) throw new Error(`inline-entry: nothing matches ${pattern}.`);
  return text.replace(pattern, by);
}

function asInlineScript({ code, fileName }: Rolldown.OutputChunk): string {
  return rewrite(code, /export\{(.*?)\};?\s*$/, (_, names) => {
    return `${EXPORTS}={${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')}}`;
  })
    .replaceAll('import.meta.url', `new URL("${fileName}",location).href`)
    .replace(/<(?=\/script|!--)/gi, '\\x3C');
}

function withoutEntry(chunk: Rolldown.OutputChunk, entry: string, sheet: string): string {
  const statement = new RegExp(`import(?:\\{([^}]*)\\}from)?"\\.\\./${entry}";`, 'g');
  const code = chunk.imports.includes(entry)
    ? rewrite(
        chunk.code,
        statement,
        (_, names = '') => `const{${names.replaceAll(' as ', ':')}}=${EXPORTS};`,
      )
    : chunk.code;
  // Its list of files to preload is read by position, so these give way to one that is loaded.
  const itself = `./${basename(chunk.fileName)}`;
  return code.replaceAll(`../${entry}`, itself).replaceAll(`./${basename(sheet)}`, itself);
}

/**
 * Moves the entry's script and styles into the page, so that Snake needs one round trip, not two.
 * Chunks get the entry's exports as plain values, so none may be reassigned; ESLint sees to that.
 */
export const inlineEntry: Plugin = {
  name: 'inline-entry',
  apply: 'build',
  // Beside the page, so that the entry's relative addresses hold there too.
  config: () => ({ build: { rolldownOptions: { output: { entryFileNames: 'entry-[hash].js' } } } }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find((chunk) => chunk.isEntry)!;
      if (entry.imports.length > 0)
        throw new Error(`inline-entry: the entry imports ${entry.imports.join()}.`);
      const [sheet] = entry.viteMetadata!.importedCss;
      const css = String((bundle[sheet!] as Rolldown.OutputAsset).source);
      const page = bundle['index.html'] as Rolldown.OutputAsset;

      for (const chunk of chunks) chunk.code = withoutEntry(chunk, entry.fileName, sheet!);
      const styled = rewrite(String(page.source), /<link rel="stylesheet".*?>/, () => {
        return `<style>${css.replaceAll('url(./', 'url(./assets/')}</style>`;
      });
      page.source = rewrite(
        styled,
        /<script type="module"[^]*?<\/script>([^]*)(?=<\/body>)/,
        (_, rest) => {
          return `${rest}<script type="module">${asInlineScript(entry)}</script>`;
        },
      );
      delete bundle[entry.fileName];
      delete bundle[sheet!];
    },
  },
};
