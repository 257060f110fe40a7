import type { Terms } from '../../core/game';
import { DIRECTIONS } from '../../core/direction';
import { SIZE_AND_PACE } from '../snakes/rules/arena';

export const terms: Terms = {
  id: 'snake',
  version: 1,
  options: SIZE_AND_PACE,
  moveCount: DIRECTIONS.length,
  seats: () => 1,
};
