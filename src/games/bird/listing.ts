import type { Listing } from '../listing';
import { terms } from './terms';

export default {
  id: terms.id,
  title: 'ASCII Bird',
  versions: [terms],
  rules: async () => [(await import('./rules')).bird],
  cabinet: async () => (await import('./bird-cabinet')).birdCabinet,
  autopilot: async () => (await import('./bots/autopilot')).birdAutopilot,
} satisfies Listing;
