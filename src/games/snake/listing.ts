import type { Listing } from '../listing';
import { terms } from './terms';

export default {
  id: terms.id,
  title: 'Snake',
  versions: [terms],
  hasDaily: true,
  rules: async () => [(await import('./rules')).snake],
  cabinet: async () => (await import('./snake-cabinet')).snakeCabinet,
  autopilot: async () => (await import('./bots/autopilot')).snakeAutopilot,
} satisfies Listing;
