import type { Card, Listing } from '../../ui/listing';
import { picture } from '../../ui/picture';
import { SNAKE_LEGEND } from '../legends';
import { RIVALS, RIVALS_PAGE } from './ladder';
import { info } from './info';

const card: Card = {
  ink: 'blue',
  blurb: 'Beat a rival or a friend.',
  // prettier-ignore
  picture: picture([
    'oo@  ',
    '   5 ',
    ' &xxx',
  ], SNAKE_LEGEND),
  contest: { opponents: RIVALS },
};

export default {
  id: info.id,
  card,
  pages: [RIVALS_PAGE],
  loadEngine: () => import('./engine'),
  loadScreens: () => import('./screens'),
} satisfies Listing;
