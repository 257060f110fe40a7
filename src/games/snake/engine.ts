import type { Engine } from '../../play/engine';
import { snakeAutopilot } from './bots/autopilot';
import { snake } from './rules';

export const engine: Engine = { rules: [snake], bot: () => snakeAutopilot };
