import type { Listing } from '../listing';
import { flappy } from './rules';

export default {
  id: flappy.id,
  title: 'Flappy',
  rules: [flappy],
  hasDaily: true,
  cabinet: async () => (await import('./flappy-cabinet')).flappyCabinet,
  autopilot: async () => (await import('./bots/autopilot')).flappyAutopilot,
} satisfies Listing;
