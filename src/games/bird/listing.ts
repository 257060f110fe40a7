import type { Listing } from '../listing';
import { info } from './info';

export default {
  id: info.id,
  title: 'ASCII Bird',
  versions: [info],
  rules: async () => [(await import('./rules')).bird],
  cabinet: async () => (await import('./bird-cabinet')).birdCabinet,
  autopilot: async () => (await import('./bots/autopilot')).birdAutopilot,
} satisfies Listing;
