import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { band, glyphs } from '../previews';
import { LIST, LIST_PAGE } from './addresses';
import { info } from './info';

const card: Card = {
  blurb: "Plan a bird's flight to take the stars.",
  medalRules: ['Bronze for finishing', 'Silver at 70% of par', 'Gold at 85%', 'Platinum at par'],
  preview: svg`${band('pipe', 3)}${band('pipe', 26)}${glyphs('##', 'pipe-mark', 3, 26)}
    <g font-size="14" transform="translate(-2 2)">${glyphs('****', 'amber', 22, 14, 5, 17)}</g>${band('gold', 10)}${glyphs('@', 'on-gold', 10)}`,
  puzzle: {
    more: LIST,
    thumbnailOf: async (setup) => (await import('./screens')).thumbnailOf(setup),
  },
};

export default {
  id: info.id,
  card,
  pages: [LIST_PAGE],
  collections: [],
  load: () => import('./screens'),
} satisfies Listing;
