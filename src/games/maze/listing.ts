import type { Card, Listing } from '../../ui/listing';
import { picture } from '../../ui/picture';
import { SNAKE_LEGEND } from '../legends';
import { LIST } from './addresses';
import { info } from './info';

const card: Card = {
  ink: 'cyan',
  blurb: 'Lead the snake out.',
  medalRules: [
    'Bronze for finishing a level',
    'Silver within 1.25 x par',
    'Gold within 1.1 x par',
    'Platinum at par',
    'Endless levels go by score',
    'The whole game has the medal of your best daily, or of 21 of its levels',
  ],
  // prettier-ignore
  picture: picture([
    '###########',
    '#4  #   A #',
    '# #@oo#$# #',
    '#A   9#  8#',
    '###########',
  ], SNAKE_LEGEND),
  puzzle: { more: LIST },
};

export default {
  id: info.id,
  card,
  pages: ['editor'],
  loadEngine: () => import('./engine'),
  loadScreens: () => import('./screens'),
} satisfies Listing;
