import { ARCADE_COURSE, type GameInfo } from '../../core/game';

export const info: GameInfo = {
  id: 'flappy',
  title: 'Flappy',
  measure: 'score',
  version: 1,
  options: {},
  moveCount: 1,
  dailyOptions: () => [{}],
  courseFacts: () => ARCADE_COURSE,
  seats: () => 1,
  medals: () => [10, 20, 30, 40],
};

export const versions = [info];
