import type { Engine } from '../../play/engine';
import { gauntlet } from '../gauntlet/rules';
import { birdAutopilot } from './bots/autopilot';
import { bird } from './rules';

export const engine: Engine = { rules: [bird, gauntlet], bot: () => birdAutopilot };
