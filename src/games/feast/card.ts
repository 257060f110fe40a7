import { svg } from 'lit';
import type { Card } from '../listing';
import { band, glyphs } from '../sketch';
import { snakeSketch } from '../snakes/sketch';

export default {
  blurb: 'No walls. Big meals.',
  preview: svg`${snakeSketch(0, 32, 31, 30, 20, 10)}${glyphs('7', 'red', 13)}${band('wall-mark', 44)}${glyphs('#', 'page', 44)}`,
} satisfies Card;
