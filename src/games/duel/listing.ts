import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { snakeSketch } from '../snakes/sketch';
import { RIVALS } from './ladder';
import { info } from './info';

const card: Card = {
  blurb: 'Two snakes: play a friend or the computer.',
  preview: svg`${snakeSketch(0, 2, 1, 11, 21, 20)}${snakeSketch(1, 25, 26, 16, 6, 7)}`,
  contest: { opponents: RIVALS },
};

export default {
  id: info.id,
  card,
  pages: [],
  collections: [],
  load: () => import('./screens'),
} satisfies Listing;
