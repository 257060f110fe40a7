import type { Card, Listing } from '../../ui/listing';
import { picture } from '../../ui/picture';
import { BIRD_LEGEND } from '../legends';
import { LIST, LIST_PAGE } from './addresses';
import { info } from './info';

const card: Card = {
  ink: 'amber',
  blurb: 'Catch the stars.',
  medalRules: ['Bronze for finishing', 'Silver at 70% of par', 'Gold at 85%', 'Platinum at par'],
  // prettier-ignore
  picture: picture([
    '   *  #    ',
    '      #  * ',
    '\\@> *      ',
    '       *  #',
    '  #  *    #',
  ], BIRD_LEGEND),
  puzzle: { more: LIST },
};

export default {
  id: info.id,
  card,
  pages: [LIST_PAGE],
  loadEngine: () => import('./engine'),
  loadScreens: () => import('./screens'),
} satisfies Listing;
