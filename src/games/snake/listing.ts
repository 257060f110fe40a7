import type { Listing } from '../listing';
import { snake } from './rules';

export default {
  id: snake.id,
  title: 'Snake',
  rules: [snake],
  hasDaily: true,
  cabinet: async () => (await import('./snake-cabinet')).snakeCabinet,
  autopilot: async () => (await import('./bots/autopilot')).snakeAutopilot,
} satisfies Listing;
