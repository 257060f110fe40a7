import { ARCADE_COURSE, type GameInfo } from '../../core/game';

export const info: GameInfo = {
  id: 'bird',
  title: 'ASCII Bird',
  measure: 'score',
  version: 1,
  options: {},
  moveCount: 5,
  dailyOptions: () => [{}],
  courseFacts: () => ARCADE_COURSE,
  seats: () => 1,
  medals: () => [10, 25, 50, 100],
};

export const versions = [info];
