import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { snakeSketch } from '../snakes/sketch';
import { RIVALS } from './ladder';
import { info } from './info';

const card: Card = {
  blurb: 'A friend or the computer.',
  preview: svg`${snakeSketch(0, 2, 1, 11, 21, 20)}${snakeSketch(1, 25, 26, 16, 6, 7)}`,
  standing: ({ beaten }) => beaten && `${RIVALS[beaten]!.name} beaten`,
  contest: {
    opponents: RIVALS,
    ways: (last, lastOpponent = 'easy') => ({
      Friend: { ...last, rival: 'friend' },
      Computer: { ...last, rival: lastOpponent },
    }),
  },
};

export default {
  id: info.id,
  card,
  pages: [],
  collections: [],
  load: () => import('./screens'),
} satisfies Listing;
