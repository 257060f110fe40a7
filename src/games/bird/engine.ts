import type { Engine } from '../../play/engine';
import { birdAutopilot } from './bots/autopilot';
import { bird } from './rules';

export const engine: Engine = { rules: [bird], bot: () => birdAutopilot };
