import type { Listing } from '../listing';
import { info } from './info';

export default {
  id: info.id,
  title: 'Feathers',
  versions: [info],
  hasDaily: true,
  rules: async () => [(await import('./rules/game')).feathers],
  cabinet: async () => (await import('./feathers-cabinet')).feathersCabinet,
  autopilot: async () => (await import('./bots/autopilot')).feathersAutopilot,
} satisfies Listing;
