import type { Listing } from '../listing';
import { info } from './info';

export default {
  id: info.id,
  title: 'Feast',
  versions: [info],
  hasDaily: true,
  rules: async () => [(await import('./rules')).feast],
  cabinet: async () => (await import('./feast-cabinet')).feastCabinet,
  autopilot: async () => (await import('./bots/autopilot')).feastAutopilot,
} satisfies Listing;
