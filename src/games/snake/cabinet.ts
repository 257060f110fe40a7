import { type Cabinet, NO_OFFERS } from '../../ui/cabinet';
import { arenaBoard, arenaWords } from '../snakes/parts';
import type { Arena } from '../snakes/rules/arena';
import { soloSteering } from '../snakes/steering';

export const snakeCabinet: Cabinet<Arena> = {
  board: arenaBoard,
  input: soloSteering,
  words: { ...arenaWords, goal: () => 'Eat the red 0. Avoid walls and your own body.' },
  offers: NO_OFFERS,
};
