import type { Listing } from '../listing';
import { bird } from './rules';

export default {
  id: bird.id,
  title: 'ASCII Bird',
  rules: [bird],
  cabinet: async () => (await import('./bird-cabinet')).birdCabinet,
  autopilot: async () => (await import('./bots/autopilot')).birdAutopilot,
} satisfies Listing;
