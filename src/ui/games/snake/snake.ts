import type { Arena } from '../../../games/snake/arena';
import { snake, type SnakeState } from '../../../games/snake/snake';
import type { Cabinet } from '../../cabinet';
import { arenaBoard } from './picture';
import { soloSteering } from './steering';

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
  autopilot: async () => (await import('../../../bots/snake/autopilot')).snakeAutopilot,
};
