import type { Card, Listing } from '../../ui/listing';
import { picture } from '../../ui/picture';
import { BIRD_LEGEND } from '../legends';
import { info } from './info';

const card: Card = {
  ink: 'pink',
  blurb: 'Tap to fly.',
  // prettier-ignore
  picture: picture([
    '   ##',
    '\\@>  ',
    '   ##',
  ], { ...BIRD_LEGEND, '#': 'pink pipe' }),
};

export default {
  id: info.id,
  card,
  pages: [],
  loadEngine: () => import('./engine'),
  loadScreens: () => import('./screens'),
} satisfies Listing;
