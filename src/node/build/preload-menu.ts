import type { Plugin, Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** The files that loading `chunk` fetches, beyond what the page holds. */
function filesOf(chunk: Chunk, bundle: Rolldown.OutputBundle): string[] {
  const imported = chunk.imports.flatMap((file) =>
    bundle[file] ? filesOf(bundle[file] as Chunk, bundle) : [],
  );
  return [chunk.fileName, ...chunk.viteMetadata!.importedCss, ...imported];
}

const scriptFor = (files: string[]): string => `
  if (location.hash.length < 3)
    for (const href of ${JSON.stringify(files)})
      document.head.append(Object.assign(
        document.createElement('link'),
        { href, crossOrigin: '' },
        href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' },
      ))`;

/**
 * Where the address is the menu's ('' or '#/'), the top of the page asks for the menu's files, so
 * that they come beside the rest of the page and not a round trip after it. Follows `inline-entry`.
 */
export const preloadMenu: Plugin = {
  name: 'preload-menu',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const menu = Object.values(bundle).find(({ name }) => name === 'menu-screen') as Chunk;
      const script = scriptFor([...new Set(filesOf(menu, bundle))]).replace(/\n */g, '');
      const page = bundle['index.html'] as Rolldown.OutputAsset;
      page.source = String(page.source).replace('<style>', `<script>${script}</script><style>`);
    },
  },
};
