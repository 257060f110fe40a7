import { svg } from 'lit';
import type { Listing } from '../listing';
import { band, glyphs } from '../sketch';
import { snakeSketch } from '../snakes/sketch';
import { feast } from './rules';

export default {
  id: feast.id,
  title: 'Feast',
  rules: [feast],
  hasDaily: true,
  blurb: 'No walls. Big meals.',
  preview: svg`${snakeSketch(0, 32, 31, 30, 20, 10)}${glyphs('7', 'red', 13)}${band('wall-mark', 44)}${glyphs('#', 'page', 44)}`,
  cabinet: async () => (await import('./feast-cabinet')).feastCabinet,
  autopilot: async () => (await import('./bots/autopilot')).feastAutopilot,
} satisfies Listing;
