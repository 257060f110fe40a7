import type { Engine } from '../../play/engine';
import { mazeAutopilot } from './bots/autopilot';
import { maze } from './rules/game';

export const engine: Engine = { rules: [maze], bot: () => mazeAutopilot };
