import type { GameInfo } from '../../core/game';

export const info: GameInfo = {
  id: 'flappy',
  version: 1,
  options: {},
  moveCount: 1,
  seats: () => 1,
  medals: () => [10, 20, 30, 40],
};
