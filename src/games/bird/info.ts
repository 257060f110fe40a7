import { ARCADE_COURSE, type GameInfo } from '../../core/game';
import { SWITCH } from '../../core/options';

export const info: GameInfo = {
  id: 'bird',
  title: 'ASCII Bird',
  measure: 'score',
  version: 1,
  options: { gauntlet: { ...SWITCH, variant: 'Gauntlet' } },
  moveCount: 5,
  dailyOptions: () => [{}],
  courseFacts: () => ARCADE_COURSE,
  seats: () => 1,
  medals: ({ gauntlet }) => (gauntlet === 'on' ? [10, 25, 45, 70] : [10, 25, 50, 100]),
};

export const versions = [info];
