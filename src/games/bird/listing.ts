import type { Card, Listing } from '../../ui/listing';
import { picture } from '../../ui/picture';
import { BIRD_LEGEND } from '../legends';
import { info } from './info';

const card: Card = {
  ink: 'amber',
  blurb: 'One flap a turn.',
  // prettier-ignore
  picture: picture([
    '    #',
    '\\@>  ',
    '    #',
  ], BIRD_LEGEND),
};

export default {
  id: info.id,
  card,
  pages: [],
  loadEngine: () => import('./engine'),
  loadScreens: () => import('./screens'),
} satisfies Listing;
