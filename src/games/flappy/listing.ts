import type { Listing } from '../listing';
import { terms } from './terms';

export default {
  id: terms.id,
  title: 'Flappy',
  versions: [terms],
  hasDaily: true,
  rules: async () => [(await import('./rules')).flappy],
  cabinet: async () => (await import('./flappy-cabinet')).flappyCabinet,
  autopilot: async () => (await import('./bots/autopilot')).flappyAutopilot,
} satisfies Listing;
