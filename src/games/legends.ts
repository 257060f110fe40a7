// One snake, one bird and one wall, in every small picture.
import type { Legend } from '../ui/picture';

const each = (glyphs: string, look: string): Legend =>
  Object.fromEntries([...glyphs].map((glyph) => [glyph, look]));

export const SNAKE_LEGEND: Legend = {
  '#': 'wall',
  '@': 'green head',
  o: 'green',
  '&': 'blue head',
  x: 'blue',
  $: 'amber',
  ...each('0123456789', 'red'),
  ...each('^>v<', 'blue'),
  ...each('A=%', 'violet'),
  B: 'cyan',
  C: 'pink',
  D: 'white',
};

export const BIRD_LEGEND: Legend = {
  '#': 'green pipe',
  '\\': 'white',
  '@': 'amber',
  '>': 'red',
  '*': 'amber',
  '+': 'violet',
  '^': 'blue',
};
