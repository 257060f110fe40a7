import { svg } from 'lit';
import type { Card } from '../listing';
import { band, glyphs } from '../sketch';

const AIR = [0, 1, 2, 10, 11, 12, 20, 22, 23, 24, 30, 31, 32, 33, 40, 41, 42, 43];

export default {
  blurb: 'One flap at a time.',
  preview: svg`${glyphs('.'.repeat(AIR.length), 'wall-mark', ...AIR)}
    ${band('pipe', 3, 13)}${band('pipe', 34, 44)}${glyphs('####', 'pipe-mark', 3, 13, 34, 44)}
    ${band('gold', 21)}${glyphs('@', 'on-gold', 21)}`,
} satisfies Card;
