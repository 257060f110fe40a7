import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { snakePreview } from '../snakes/preview';
import { RIVALS } from './ladder';
import { info } from './info';

const card: Card = {
  blurb: 'Two snakes: play a friend or the computer.',
  preview: svg`${snakePreview(0, 2, 1, 11, 21, 20)}${snakePreview(1, 25, 26, 16, 6, 7)}`,
  contest: { opponents: RIVALS },
};

export default {
  id: info.id,
  card,
  pages: [],
  collections: [],
  load: () => import('./screens'),
} satisfies Listing;
