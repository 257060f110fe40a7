import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { band, glyphs } from '../previews';
import { info } from './info';

const AIR = [0, 1, 2, 3, 5, 6, 7, 10, 12, 13, 14, 15, 16, 20, 21, 22, 23, 24, 25, 26];

const card: Card = {
  blurb: 'Fly past the pipes, one flap a turn.',
  preview: svg`${glyphs('.'.repeat(AIR.length), 'wall-mark', ...AIR)}
    ${band('pipe', 4)}${band('pipe', 17, 27)}${glyphs('###', 'pipe-mark', 4, 17, 27)}
    ${band('gold', 11)}${glyphs('@', 'on-gold', 11)}`,
};

export default {
  id: info.id,
  card,
  pages: [],
  collections: [],
  load: () => import('./screens'),
} satisfies Listing;
