// How the code is divided into scripts, and which of them each address needs.
import type { Plugin, Rolldown } from 'vite';

/**
 * Swipes count as the games' code, since only the snakes read them. The style sheets of the pad and
 * the bird do not, since they are too small to be worth requests of their own.
 */
const GAMES = /src.games.\w+[\\/](?!pad\.css|bird\.css)|hammerjs|input.swipes/;
const WEEK_LINK = /ui.friends.(week-link|adding|friends\.css)|play.senders|own-results/;
const UPKEEP = /src.upkeep|data.(start-up|backup.(file|portable)|earlier.(?!tokens|detection))/;

/**
 * A module goes into the first script that matches it or needs it. Whatever is imported dynamically and
 * is not named here, such as Maze's editor, becomes one more script.
 */
export const CHUNKS = [
  // With these apart, the app's script arrives no later than a game's, and can start up meanwhile.
  { name: 'libraries', test: /node_modules/, tags: ['$initial' as const] },
  { name: 'app', tags: ['$initial' as const] },
  // All else that two screens share goes here, so that no game needs another game's script.
  {
    name: 'play',
    test: (id: string) => ![GAMES, WEEK_LINK, UPKEEP].some((part) => part.test(id)),
    minShareCount: 2,
  },
  { name: 'week-link', test: WEEK_LINK },
  { name: 'drawn-levels', test: /maze.stored|backup.portable/ },
  { name: 'upkeep', test: UPKEEP },
  { name: 'snakes', test: /games.snakes/ },
  { name: 'snake', test: /games.(snake|feast|rooms)\b/ },
  { name: 'bird', test: /games.(bird|gauntlet)\b/ },
  { name: 'feathers', test: /games.feathers/ },
  { name: 'duel', test: /games.duel/ },
  { name: 'maze', test: /games.maze.(?!editor|pasted-level)/ },
  { name: 'flappy', test: /games.flappy/ },
];

/**
 * With this first line, Chromium compiles a script on another thread as it arrives, and not function
 * by function as it runs. Vite puts a line of its own before any banner, so this is added last.
 */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

export const compileAhead: Plugin = {
  name: 'compile-ahead',
  augmentChunkHash: () => COMPILE_HINT,
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = COMPILE_HINT + file.code;
    },
  },
};

/** What follows `#/` in the addresses that need a module, as a regular expression. */
function addressesOf(id: string): string | undefined {
  if (id.endsWith('week-link-screen.ts')) return 'replay/[34]-';
  const game = /games.(\w+).screens\.ts$/.exec(id)?.[1];
  // A link names the game of each run that it holds.
  return game && `${game}|\\w+/.*-${game}-`;
}

/** The scripts and style sheets that some addresses need, beside those that the page names. */
export function filesByAddress(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const entry = chunks.find(({ isEntry }) => isEntry);
  const inPage = new Set([entry?.fileName, ...(entry?.imports ?? [])]);

  function filesOf(name: string): string[] {
    if (inPage.has(name)) return [];
    const { imports, viteMetadata } = bundle[name] as Rolldown.OutputChunk;
    return [...imports.flatMap(filesOf), name, ...(viteMetadata?.importedCss ?? [])];
  }

  return Object.fromEntries(
    chunks.flatMap(({ fileName, moduleIds }) =>
      moduleIds
        .flatMap((id) => addressesOf(id) ?? [])
        .map((addresses) => [addresses, [...new Set(filesOf(fileName))]]),
    ),
  );
}
