import type { Rolldown } from 'vite';

/**
 * The scripts of the build. A module goes into the first one that matches it or needs it. Only
 * `routes.ts`, the games' listings and Maze's screens import dynamically, and so fetch these. The pages
 * at the foot of the menu, and Maze's editor, each become one more script by themselves.
 */
export const CHUNKS = [
  { name: 'app', tags: ['$initial' as const] },
  // The style sheets of the pad and the bird are too small to be worth requests of their own.
  {
    name: 'play',
    test: /ui.(game-screens|usual-words|saved-runs|name-field|animations|text-grid|pages.(page|levels)\.)|core.remembered|play.pasted\.|games.sounds|(pad|bird)\.css/,
  },
  { name: 'snakes', test: /games.snakes/ },
  { name: 'snake', test: /games.(snake|feast)\b/ },
  { name: 'bird', test: /games.bird\b/ },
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
