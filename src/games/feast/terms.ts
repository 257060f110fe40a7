import type { Terms } from '../../core/game';
import { DIRECTIONS } from '../../core/direction';
import { FIELD_OPTIONS } from '../snakes/rules/arena';

export const terms: Terms = {
  id: 'feast',
  version: 1,
  options: FIELD_OPTIONS,
  moveCount: DIRECTIONS.length,
  seats: () => 1,
};
