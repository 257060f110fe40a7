import { svg } from 'lit';
import { byDevice } from '../../ui/by-device';
import type { Card } from '../listing';
import { band, glyphs } from '../sketch';

const AIR = [0, 1, 2, 3, 5, 6, 7, 10, 12, 13, 14, 15, 16, 20, 21, 22, 23, 24, 25, 26];

export default {
  blurb: 'One flap at a time.',
  controls: byDevice('Tap 0 to 4.', 'Press 0 to 4.', 'Choose a flap with the d-pad.'),
  preview: svg`${glyphs('.'.repeat(AIR.length), 'wall-mark', ...AIR)}
    ${band('pipe', 4)}${band('pipe', 17, 27)}${glyphs('###', 'pipe-mark', 4, 17, 27)}
    ${band('gold', 11)}${glyphs('@', 'on-gold', 11)}`,
} satisfies Card;
