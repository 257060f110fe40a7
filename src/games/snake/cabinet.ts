import type { Cabinet } from '../../ui/cabinet';
import { usualActions } from '../../ui/play/usual-actions';
import { arenaBoard, arenaWords } from '../snakes/parts';
import type { Arena } from '../snakes/rules/arena';
import { soloSteering } from '../snakes/steering';

export const snakeCabinet: Cabinet<Arena> = {
  board: arenaBoard,
  input: soloSteering,
  words: { ...arenaWords, goal: () => 'Eat the 0. Avoid the walls and your own body.' },
  actions: usualActions,
};
