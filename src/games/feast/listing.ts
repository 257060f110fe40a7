import type { Card, Listing } from '../../ui/listing';
import { picture } from '../../ui/picture';
import { SNAKE_LEGEND } from '../legends';
import { info } from './info';

const card: Card = {
  ink: 'red',
  blurb: 'No walls, big meals.',
  // prettier-ignore
  picture: picture([
    'oo@ 7',
    'o    ',
    'oo # ',
  ], SNAKE_LEGEND),
};

export default {
  id: info.id,
  card,
  pages: [],
  loadEngine: () => import('./engine'),
  loadScreens: () => import('./screens'),
} satisfies Listing;
