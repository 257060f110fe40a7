import type { Listing } from '../listing';
import { feast } from './rules';

export default {
  id: feast.id,
  title: 'Feast',
  rules: [feast],
  hasDaily: true,
  cabinet: async () => (await import('./feast-cabinet')).feastCabinet,
  autopilot: async () => (await import('./bots/autopilot')).feastAutopilot,
} satisfies Listing;
