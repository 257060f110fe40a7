import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { glyphs } from '../previews';
import { snakePreview } from '../snakes/preview';
import { info } from './info';

const card: Card = {
  blurb: 'Eat, grow, and mind the walls.',
  preview: svg`${snakePreview(0, 3, 4, 5, 15, 25, 26, 27)}${glyphs('0', 'red', 1)}`,
};

export default {
  id: info.id,
  card,
  pages: [],
  collections: [],
  load: () => import('./screens'),
} satisfies Listing;
