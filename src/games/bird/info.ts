import type { GameInfo } from '../../core/game';

export const info: GameInfo = {
  id: 'bird',
  version: 1,
  options: {},
  moveCount: 5,
  seats: () => 1,
  medals: () => [10, 25, 50, 100],
};
