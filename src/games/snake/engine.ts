import type { Engine } from '../../play/engine';
import { roomsAutopilot } from '../rooms/bots/autopilot';
import { rooms } from '../rooms/rules/game';
import { snakeAutopilot } from './bots/autopilot';
import { snake } from './rules';

export const engine: Engine = {
  rules: [snake, rooms],
  bot: (options) => (options.rooms === 'on' ? roomsAutopilot : snakeAutopilot),
};
