import type { Arena } from '../snakes/rules/arena';
import type { Cabinet } from '../../ui/cabinet';
import { SNAKE_CUES } from '../cues';
import { arenaBoard } from '../snakes/picture';
import { soloSteering } from '../snakes/steering';

const VERDICTS: Record<string, string> = {
  wall: 'You hit the wall',
  self: 'You ran into yourself',
  full: 'You filled the board. You win!',
};

export const snakeCabinet: Cabinet<Arena> = {
  ...soloSteering,
  cues: SNAKE_CUES,
  aspect: 1,
  goal: () => 'Eat the 0. Avoid the walls and your own body.',
  board: arenaBoard,
  verdict: ({ cause }) => VERDICTS[cause]!,
};
