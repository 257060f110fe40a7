import type { Terms } from '../../core/game';

export const terms: Terms = {
  id: 'flappy',
  version: 1,
  options: {},
  moveCount: 1,
  seats: () => 1,
  medals: () => [10, 20, 30, 40],
};
