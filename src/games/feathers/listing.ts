import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { band, glyphs } from '../sketch';
import { LIST, LIST_PAGE, shortCourseAt } from './addresses';
import { info } from './info';

const card: Card = {
  blurb: 'Plan a flight that takes the stars.',
  medalRules: 'Bronze for finishing, Silver at 70% of par, Gold at 85%, Platinum at par.',
  preview: svg`${band('pipe', 3)}${band('pipe', 26)}${glyphs('##', 'pipe-mark', 3, 26)}
    <g font-size="14" transform="translate(-2 2)">${glyphs('****', 'amber', 22, 14, 5, 17)}</g>${band('gold', 10)}${glyphs('@', 'on-gold', 10)}`,
  wayBack({ kind, run: { options } }) {
    if (kind !== 'level') return undefined;
    const level = Number(options.level);
    return { label: `Continue course ${level}`, address: shortCourseAt(level) };
  },
  lead: {
    host: 'bird',
    more: LIST,
    teaser: async (day) => (await import('./screens')).teaser(day),
  },
};

export default {
  id: info.id,
  card,
  pages: [LIST_PAGE],
  collections: [],
  load: () => import('./screens'),
} satisfies Listing;
