import { build, type Plugin, type Rolldown, runnerImport } from 'vite';
import { filesOfGames } from './chunks.ts';

export interface Prerendered {
  /** The menu's HTML. */
  readonly menu: string;
  readonly games: readonly { id: string; title: string; address: string }[];
}

export const prerender = async (): Promise<Prerendered> =>
  (await runnerImport<Prerendered>('/src/prerender.ts')).module;

/** Builds `boot.ts` as a classic script, since a module would run only after the first paint. Old browsers read it too. */
async function bootScript(gameFiles: Record<string, string[]>): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    define: { GAME_FILES: JSON.stringify(gameFiles) },
    build: {
      write: false,
      target: 'es2015',
      lib: { entry: 'src/boot.ts', formats: ['iife'], name: 'boot' },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code.trim();
}

/** Puts the menu into the page, with the script that has to run before it is painted. */
export const firstScreen: Plugin = {
  name: 'first-screen',
  async transformIndexHtml(page, { bundle = {} }) {
    const [{ menu }, boot] = await Promise.all([prerender(), bootScript(filesOfGames(bundle))]);
    // The styles and their fonts are most of the page. Behind the app's script, they do not delay its request.
    const [element, styles] = /<style>([^]*?)<\/style>/.exec(page)!;
    return {
      html: page.replace(element, ''),
      tags: [
        { tag: 'style', children: styles, injectTo: 'head' },
        { tag: 'script', children: boot, injectTo: 'head' },
        { tag: 'div', attrs: { id: 'first-screen' }, children: menu, injectTo: 'body' },
      ],
    };
  },
};
