import { svg } from 'lit';
import bird from '../bird/card';
import type { Card } from '../listing';
import { band, glyphs } from '../sketch';

export default {
  blurb: 'Take the stars, in 30 turns.',
  host: 'bird',
  marks: 'Bronze for finishing, Silver at 70% of par, Gold at 85%, Platinum at par.',
  controls: bird.controls,
  preview: svg`${band('pipe', 3)}${band('pipe', 26)}${glyphs('##', 'pipe-mark', 3, 26)}
    <g font-size="14" transform="translate(-2 2)">${glyphs('****', 'amber', 22, 14, 5, 17)}</g>${band('gold', 10)}${glyphs('@', 'on-gold', 10)}`,
  async teaser(seed) {
    const { feathers, TURNS } = await import('./rules/game');
    return `${TURNS} turns, par ${feathers.start({}, seed).par}`;
  },
} satisfies Card;
