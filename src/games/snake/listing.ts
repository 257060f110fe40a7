import type { Listing } from '../listing';
import { info } from './info';

export default {
  id: info.id,
  title: 'Snake',
  versions: [info],
  hasDaily: true,
  rules: async () => [(await import('./rules')).snake],
  cabinet: async () => (await import('./snake-cabinet')).snakeCabinet,
  autopilot: async () => (await import('./bots/autopilot')).snakeAutopilot,
} satisfies Listing;
