import type { Rolldown } from 'vite';

/**
 * The scripts of the build. A module goes into the first one that matches it or needs it. Only
 * `routes.ts` and the games' listings import dynamically, and so fetch these. The pages at the foot
 * of the menu become one more script by themselves.
 */
export const CHUNKS = [
  { name: 'app', tags: ['$initial' as const] },
  // The pad's style sheet is too small to be worth a request of its own.
  {
    name: 'play',
    test: /ui.(game-screens|usual-words|saved-runs|name-field|animations|text-grid|pages.(page|levels)\.)|games.sounds|pad\.css/,
  },
  { name: 'snakes', test: /games.snakes/ },
  { name: 'snake', test: /games.(snake|feast)\b/ },
  { name: 'birds', test: /games.(bird|feathers)\b/ },
  { name: 'duel', test: /games.duel/ },
  { name: 'maze', test: /games.maze/ },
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
