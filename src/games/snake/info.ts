import { ARCADE_COURSE, type GameInfo } from '../../core/game';
import { DIRECTIONS } from '../../core/direction';
import { SWITCH } from '../../core/options';
import { SNAKE_OPTIONS } from '../snakes/rules/options';

const MEDALS: Record<string, number[]> = {
  small: [80, 180, 300, 500],
  medium: [100, 250, 500, 1000],
  large: [140, 380, 720, 1400],
};

const ROOMS_MEDALS = [500, 1200, 2400, 4800];

/** Every room is of the medium size. */
const ROOMS_COURSE = { ...ARCADE_COURSE, choices: { pace: SNAKE_OPTIONS.pace } };

export const info: GameInfo = {
  id: 'snake',
  title: 'Snake',
  measure: 'score',
  version: 1,
  options: { ...SNAKE_OPTIONS, rooms: { ...SWITCH, variant: 'Rooms' } },
  moveCount: DIRECTIONS.length,
  dailyOptions: () => [{}],
  courseFacts: ({ rooms }) => (rooms === 'on' ? ROOMS_COURSE : ARCADE_COURSE),
  seats: () => 1,
  medals: ({ size, rooms }) => (rooms === 'on' ? ROOMS_MEDALS : MEDALS[size!]!),
};

export const versions = [info];
