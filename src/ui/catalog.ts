import type { Cabinet } from './cabinet';
import { snakeCabinet } from './games/snake/snake';

/** Every game, by its name in an address. All but Snake are fetched when they are opened. */
export const CATALOG = new Map<string, () => Cabinet | Promise<Cabinet>>([
  ['snake', () => snakeCabinet],
  ['feast', async () => (await import('./games/feast/feast')).feastCabinet],
  ['duel', async () => (await import('./games/duel/duel')).duelCabinet],
  ['bird', async () => (await import('./games/bird/bird')).birdCabinet],
  ['flappy', async () => (await import('./games/flappy/flappy')).flappyCabinet],
]);
