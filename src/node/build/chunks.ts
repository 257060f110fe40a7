// How the code is divided into scripts, and which of them each address needs.
import type { Plugin, Rolldown } from 'vite';

/** Small parts that several games share are not worth requests of their own, and count as no game's. */
const GAMES = /src.games.\w+[\\/](?!pad\.css|bird\.css|bots.survey|rules.arena)/;
/** What no first board needs. It is fetched as soon as that board's code has arrived. */
const LATER =
  /ui.(play.end|shar|name-field|friends.name-tag)|swipes|hammerjs|platform.files|async-directive|directives.ref/;
const WEEK_LINK = /ui.friends.(week-link|adding|friends\.css)|play.senders|own-results/;
const UPKEEP = /src.upkeep|data.(start-up|backup.(file|portable)|earlier.(?!tokens|detection))/;

/**
 * A module goes into the first script that matches it or needs it. Whatever is imported dynamically and
 * is not named here, such as Maze's editor, becomes one more script.
 */
const CHUNKS = [
  // In two halves, the app arrives before a game's code does, and can start up meanwhile.
  {
    name: 'base',
    test: /node_modules|src.(core|input|platform|games.catalog)/,
    tags: ['$initial' as const],
  },
  { name: 'app', tags: ['$initial' as const] },
  // All else that two screens share goes here, so that no game needs another game's script.
  {
    name: 'play',
    test: (id: string) => ![GAMES, LATER, WEEK_LINK, UPKEEP].some((part) => part.test(id)),
    minShareCount: 2,
  },
  { name: 'later', test: LATER },
  { name: 'week-link', test: WEEK_LINK },
  { name: 'drawn-levels', test: /maze.stored|backup.portable/ },
  { name: 'upkeep', test: UPKEEP },
  // The link of a week needs the rules of both puzzles, and none of their looks.
  { name: 'maze-rules', test: /games.maze.engine/ },
  { name: 'snakes', test: /games.snakes/ },
  { name: 'snake', test: /games.(snake|rooms)\b/ },
  { name: 'feast', test: /games.feast/ },
  { name: 'bird', test: /games.(bird|gauntlet)\b/ },
  { name: 'feathers-rules', test: /games.feathers.engine/ },
  { name: 'feathers', test: /games.feathers.(?!list)/ },
  { name: 'duel', test: /games.duel/ },
  { name: 'maze', test: /games.maze.(?!editor|pasted-level|list.*\.ts|way-back)/ },
  { name: 'flappy', test: /games.flappy/ },
];

/** Scripts name one another often, and a hash cannot be compressed, so it is kept short. */
export const OUTPUT = {
  codeSplitting: { groups: CHUNKS },
  entryFileNames: 'assets/[name]-[hash:6].js',
  chunkFileNames: 'assets/[name]-[hash:6].js',
  assetFileNames: 'assets/[name]-[hash:6][extname]',
};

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

const WEEK_ADDRESS = 'replay/[34]-';

/** What follows `#/` in the addresses that need a module, as a regular expression. */
function addressesOf(id: string): string | undefined {
  if (id.endsWith('week-link-screen.ts')) return WEEK_ADDRESS;
  const [, game, part] = /games.(\w+).(engine|screens)\.ts$/.exec(id) ?? [];
  // A link names the game of each run that it holds.
  if (part === 'screens') return `${game}|(?!${WEEK_ADDRESS})\\w+/\\d-${game}-`;
  return game === 'maze' || game === 'feathers' ? `${WEEK_ADDRESS}(.*-)?${game}-` : undefined;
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
