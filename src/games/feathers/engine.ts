import type { Engine } from '../../play/engine';
import { feathersAutopilot } from './bots/autopilot';
import { feathers } from './rules/game';

export const engine: Engine = { rules: [feathers], bot: () => feathersAutopilot };
