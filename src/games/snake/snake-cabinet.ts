import type { Arena } from '../snakes/rules/arena';
import { snake, type SnakeState } from './rules';
import type { Cabinet } from '../../ui/cabinet';
import { arenaBoard } from '../snakes/picture';
import { soloSteering } from '../snakes/steering';

const VERDICTS: Record<string, string> = {
  wall: 'You hit the wall',
  self: 'You ran into yourself',
  full: 'You filled the board. You win!',
};

export const snakeCabinet: Cabinet<SnakeState, Arena> = {
  ...soloSteering,
  game: snake,
  title: 'Snake',
  aspect: 1,
  goal: () => 'Eat the 0. Avoid the walls and your own body.',
  board: arenaBoard,
  verdict: ({ cause }) => VERDICTS[cause]!,
  autopilot: async () => (await import('./bots/autopilot')).snakeAutopilot,
};
