import { build, type Plugin, type Rolldown, runnerImport } from 'vite';
import { filesByAddress } from './chunks.ts';

export interface Prerendered {
  /** The menu's HTML. */
  readonly menu: string;
  readonly games: readonly { id: string; title: string; address: string }[];
}

export const prerender = async (): Promise<Prerendered> =>
  (await runnerImport<Prerendered>('/src/prerender.ts')).module;

/** Builds `boot.ts` as a classic script, since a module would run only after the first paint. Old browsers read it too. */
async function bootScript(files: Record<string, string[]>): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    define: { FILES_BY_ADDRESS: JSON.stringify(files) },
    build: {
      write: false,
      target: 'es2015',
      lib: { entry: 'src/boot.ts', formats: ['iife'], name: 'boot' },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code.trim();
}

const STYLE = /<style>([^]*?)<\/style>/g;

/** Puts the menu into the page, with the script that has to run before it is painted. */
export const firstScreen: Plugin = {
  name: 'first-screen',
  async transformIndexHtml(page, { bundle = {} }) {
    const [{ menu }, boot] = await Promise.all([prerender(), bootScript(filesByAddress(bundle))]);
    // The app's script is asked for first. The font is then decoded while the rest is on its way.
    const [fonts, styles] = [...page.matchAll(STYLE)].map(([, text]) => text);
    return {
      html: page.replace(STYLE, ''),
      tags: [
        { tag: 'style', children: fonts, injectTo: 'head' },
        { tag: 'script', children: boot, injectTo: 'head' },
        { tag: 'style', children: styles, injectTo: 'head' },
        { tag: 'div', attrs: { id: 'first-screen' }, children: menu, injectTo: 'body' },
      ],
    };
  },
};
