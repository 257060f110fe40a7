import { svg } from 'lit';
import type { Listing } from '../listing';
import { glyphs } from '../sketch';
import { snakeSketch } from '../snakes/sketch';
import { snake } from './rules';

export default {
  id: snake.id,
  title: 'Snake',
  rules: [snake],
  hasDaily: true,
  blurb: 'Eat, grow, mind the walls.',
  preview: svg`${snakeSketch(0, 12, 13, 23, 33, 32, 31)}${glyphs('0', 'red', 10)}`,
  cabinet: async () => (await import('./snake-cabinet')).snakeCabinet,
  autopilot: async () => (await import('./bots/autopilot')).snakeAutopilot,
} satisfies Listing;
