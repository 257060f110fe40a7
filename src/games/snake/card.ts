import { svg } from 'lit';
import type { Card } from '../listing';
import { glyphs } from '../sketch';
import { snakeSketch, STEERING } from '../snakes/sketch';

export default {
  blurb: 'Eat, grow, mind the walls.',
  controls: STEERING,
  preview: svg`${snakeSketch(0, 3, 4, 5, 15, 25, 26, 27)}${glyphs('0', 'red', 1)}`,
} satisfies Card;
