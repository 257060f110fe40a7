import type { Card, Listing } from '../../ui/listing';
import { picture } from '../../ui/picture';
import { SNAKE_LEGEND } from '../legends';
import { info } from './info';

const card: Card = {
  ink: 'green',
  blurb: 'Eat, grow, mind the walls.',
  // prettier-ignore
  picture: picture([
    '0 @oo',
    '    o',
    '  ooo',
  ], SNAKE_LEGEND),
};

export default {
  id: info.id,
  card,
  pages: [],
  loadEngine: () => import('./engine'),
  loadScreens: () => import('./screens'),
} satisfies Listing;
