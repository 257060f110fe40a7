import { svg } from 'lit';
import type { Card } from '../listing';
import { glyphs } from '../sketch';
import { snakeSketch } from '../snakes/sketch';

export default {
  blurb: 'Eat, grow, mind the walls.',
  preview: svg`${snakeSketch(0, 12, 13, 23, 33, 32, 31)}${glyphs('0', 'red', 10)}`,
} satisfies Card;
