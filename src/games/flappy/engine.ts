import type { Engine } from '../../play/engine';
import { flappyAutopilot } from './bots/autopilot';
import { flappy } from './rules';

export const engine: Engine = { rules: [flappy], bot: () => flappyAutopilot };
