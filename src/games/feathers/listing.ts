import type { Listing } from '../listing';
import { terms } from './terms';

export default {
  id: terms.id,
  title: 'Feathers',
  versions: [terms],
  hasDaily: true,
  rules: async () => [(await import('./rules/game')).feathers],
  cabinet: async () => (await import('./feathers-cabinet')).feathersCabinet,
  autopilot: async () => (await import('./bots/autopilot')).feathersAutopilot,
} satisfies Listing;
