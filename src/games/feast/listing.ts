import type { Listing } from '../listing';
import { terms } from './terms';

export default {
  id: terms.id,
  title: 'Feast',
  versions: [terms],
  hasDaily: true,
  rules: async () => [(await import('./rules')).feast],
  cabinet: async () => (await import('./feast-cabinet')).feastCabinet,
  autopilot: async () => (await import('./bots/autopilot')).feastAutopilot,
} satisfies Listing;
