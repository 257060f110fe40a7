import { svg } from 'lit';
import type { Card, Listing } from '../../ui/listing';
import { BEAK, BELLY, BODY, COLOURS, EYE, WING } from './shapes';
import { info } from './info';

const card: Card = {
  blurb: 'Tap to fly through the gaps.',
  preview: svg`<rect x="-200" y="-200" width="480" height="430" fill="var(--sky)" />
    <g transform="translate(40 15) rotate(-14) scale(0.85)" stroke=${COLOURS.outline} stroke-width="1.3">
      <path d=${BODY} fill=${COLOURS.body} /><path d=${BELLY} fill=${COLOURS.belly} stroke="none" />
      <path d=${BODY + EYE} /><path d=${BEAK} fill=${COLOURS.beak} />
      <path d=${WING} fill=${COLOURS.wing} transform="rotate(24)" />
    </g>`,
};

export default {
  id: info.id,
  card,
  pages: [],
  collections: [],
  load: () => import('./screens'),
} satisfies Listing;
