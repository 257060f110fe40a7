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
    test: /ui.(game-screens|usual-words|animations|pages.page\.)|games.sounds|pad\.css/,
  },
  { name: 'snakes', test: /games.(snakes|snake|feast)\b/ },
  { name: 'birds', test: /games.(bird|feathers)\b/ },
  { name: 'duel', test: /games.duel/ },
  { name: 'maze', test: /games.maze/ },
  { name: 'flappy', test: /games.flappy/ },
];
