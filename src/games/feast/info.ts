import { ARCADE_COURSE, type GameInfo } from '../../core/game';
import { DIRECTIONS } from '../../core/direction';
import { FIELD_OPTIONS } from '../snakes/rules/options';

const MEDALS: Record<string, number[]> = {
  small: [25, 55, 80, 110],
  medium: [30, 70, 130, 220],
  large: [35, 85, 180, 340],
};

export const info: GameInfo = {
  id: 'feast',
  title: 'Feast',
  measure: 'length',
  version: 1,
  options: FIELD_OPTIONS,
  moveCount: DIRECTIONS.length,
  dailyOptions: () => [{}],
  courseFacts: () => ARCADE_COURSE,
  seats: () => 1,
  medals: ({ size }) => MEDALS[size!]!,
};

export const versions = [info];
