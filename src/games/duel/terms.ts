import type { Terms } from '../../core/game';
import { DIRECTIONS } from '../../core/direction';
import { FIELD_OPTIONS } from '../snakes/rules/arena';

export const terms: Terms = {
  id: 'duel',
  version: 1,
  options: {
    rival: { values: ['friend', 'easy', 'normal', 'hard'], default: 'friend' },
    ...FIELD_OPTIONS,
  },
  moveCount: DIRECTIONS.length,
  seats: () => 2,
  opponent: ({ rival }) => (rival === 'friend' ? null : rival!),
};
