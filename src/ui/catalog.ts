import type { Cabinet } from './cabinet';
import { snakeCabinet } from '../games/snake/snake-cabinet';

/** Every game, by its name in an address. All but Snake are fetched when they are opened. */
export const CATALOG = new Map<string, () => Cabinet | Promise<Cabinet>>([
  ['snake', () => snakeCabinet],
  ['feast', async () => (await import('../games/feast/feast-cabinet')).feastCabinet],
  ['duel', async () => (await import('../games/duel/duel-cabinet')).duelCabinet],
  ['bird', async () => (await import('../games/bird/bird-cabinet')).birdCabinet],
  ['flappy', async () => (await import('../games/flappy/flappy-cabinet')).flappyCabinet],
]);
