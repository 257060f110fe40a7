import type { Engine } from '../../play/engine';
import { feastAutopilot } from './bots/autopilot';
import { feast } from './rules';

export const engine: Engine = { rules: [feast], bot: () => feastAutopilot };
