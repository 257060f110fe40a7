import { ARCADE_COURSE, type GameInfo } from '../../core/game';
import { DIRECTIONS } from '../../core/direction';
import { FIELD_OPTIONS } from '../snakes/rules/options';

/** A win against a rival includes the medals of the weaker ones. */
const MEDALS: Record<string, number[]> = {
  friend: [],
  easy: [1],
  normal: [1, 1],
  hard: [1, 1, 1, 10],
};

export const RIVAL_NAMES = { friend: 'a friend', easy: 'Noodle', normal: 'Adder', hard: 'Mamba' };

export const info: GameInfo = {
  id: 'duel',
  title: 'Duel',
  measure: 'length',
  version: 1,
  options: {
    rival: { values: ['friend', 'easy', 'normal', 'hard'], default: 'friend', names: RIVAL_NAMES },
    ...FIELD_OPTIONS,
  },
  moveCount: DIRECTIONS.length,
  roundsToWin: 3,
  dailyOptions: () => [{}],
  courseFacts: () => ARCADE_COURSE,
  seats: () => 2,
  medals: ({ rival }) => MEDALS[rival!]!,
  opponent: ({ rival }) => (rival === 'friend' ? null : rival!),
};

export const versions = [info];
