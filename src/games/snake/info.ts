import { ARCADE_COURSE, type GameInfo } from '../../core/game';
import { DIRECTIONS } from '../../core/direction';
import { SNAKE_OPTIONS } from '../snakes/rules/arena';

const MEDALS: Record<string, number[]> = {
  small: [80, 180, 300, 500],
  medium: [100, 250, 500, 1000],
  large: [140, 380, 720, 1400],
};

export const info: GameInfo = {
  id: 'snake',
  title: 'Snake',
  measure: 'score',
  version: 1,
  options: SNAKE_OPTIONS,
  moveCount: DIRECTIONS.length,
  dailyOptions: () => [{}],
  courseFacts: () => ARCADE_COURSE,
  seats: () => 1,
  medals: ({ size }) => MEDALS[size!]!,
};

export const versions = [info];
