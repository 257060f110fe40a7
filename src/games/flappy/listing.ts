import type { Listing } from '../listing';
import { info } from './info';

export default {
  id: info.id,
  title: 'Flappy',
  versions: [info],
  hasDaily: true,
  rules: async () => [(await import('./rules')).flappy],
  cabinet: async () => (await import('./flappy-cabinet')).flappyCabinet,
  autopilot: async () => (await import('./bots/autopilot')).flappyAutopilot,
} satisfies Listing;
