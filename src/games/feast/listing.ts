import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { band, glyphs } from '../previews';
import { snakePreview } from '../snakes/preview';
import { info } from './info';

const card: Card = {
  blurb: 'Snake with no walls and big meals.',
  preview: svg`${snakePreview(0, 3, 2, 12, 22, 21, 20)}${glyphs('7', 'red', 6)}${band('wall-mark', 25)}${glyphs('#', 'page', 25)}`,
};

export default {
  id: info.id,
  card,
  pages: [],
  collections: [],
  load: () => import('./screens'),
} satisfies Listing;
