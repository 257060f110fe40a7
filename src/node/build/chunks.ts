import type { Rolldown } from 'vite';

/**
 * Swipes count as the games' code, since only the snakes read them. The style sheets of the pad and
 * the bird do not, since they are too small to be worth requests of their own.
 */
const BELONGS_TO_GAMES = /src.games.\w+[\\/](?!pad\.css|bird\.css)|hammerjs|input.swipes/;

const UPKEEP = /src.upkeep|data.(start-up|backup.(file|portable)|earlier.(?!tokens|detection))/;

/**
 * The scripts of the build. A module goes into the first one that matches it or needs it. Only
 * `main.ts`, `routes.ts`, the games' listings and Maze's screens import dynamically, and so fetch
 * these. The pages at the foot of the menu, and Maze's editor, each become one more script.
 */
export const CHUNKS = [
  { name: 'app', tags: ['$initial' as const] },
  // All else that two screens share goes here, so that no game needs another game's script.
  {
    name: 'play',
    test: (id: string) => !BELONGS_TO_GAMES.test(id) && !UPKEEP.test(id),
    minShareCount: 2,
  },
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

/** For each game, the scripts and style sheets that it needs beside those that the page names. */
export function filesOfGames(bundle: Rolldown.OutputBundle): Record<string, string[]> {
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
      moduleIds.flatMap((id) => {
        const game = /games.(\w+).screens\.ts$/.exec(id)?.[1];
        return game ? [[game, [...new Set(filesOf(fileName))]]] : [];
      }),
    ),
  );
}
