import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { glyphs } from '../previews';
import { snakePreview } from '../snakes/preview';
import { LIST } from './addresses';
import { info } from './info';
import { levels } from './stored/levels';

const WALLS = [0, 1, 3, 4, 5, 6, 7, 20, 21, 23, 24, 25, 26, 27];

const card: Card = {
  blurb: 'Lead a growing snake out in the fewest steps.',
  medalRules: [
    'Bronze for finishing a level',
    'Silver within 1.25 x par',
    'Gold within 1.1 x par',
    'Platinum at par',
    'Endless levels go by score',
    'The whole game has the medal of your best daily, or of 21 of its levels',
  ],
  preview: svg`<path d="M0 0h20v10H0zM30 0h50v10H30zM0 20h20v10H0zM30 20h50v10H30z" fill="var(--wall)" />
    ${glyphs('#'.repeat(WALLS.length), 'wall-mark', ...WALLS)}${snakePreview(0, 13, 12, 22)}
    ${glyphs('3', 'red', 15)}${glyphs('$', 'amber', 17)}${glyphs('A', 'violet', 10)}`,
  puzzle: {
    more: LIST,
    thumbnailOf: async (setup) => (await import('./screens')).thumbnailOf(setup),
  },
};

export default {
  id: info.id,
  card,
  pages: ['editor'],
  collections: [levels],
  load: () => import('./screens'),
} satisfies Listing;
