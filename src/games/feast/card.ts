import { svg } from 'lit';
import type { Card } from '../listing';
import { band, glyphs } from '../sketch';
import { snakeSketch, STEERING } from '../snakes/sketch';

export default {
  blurb: 'No walls. Big meals.',
  controls: STEERING,
  preview: svg`${snakeSketch(0, 3, 2, 12, 22, 21, 20)}${glyphs('7', 'red', 6)}${band('wall-mark', 25)}${glyphs('#', 'page', 25)}`,
} satisfies Card;
