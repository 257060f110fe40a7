import type { TemplateResult } from 'lit';
import { picture } from './picture';

/** The digits from 0 to 9, each three glyphs wide. */
const DIGITS = [
  '###  #  ### ### # # ### ### ### ### ###',
  '# # ##    #   # # # #   #     # # # # #',
  '# #  #  ### ### ### ### ###   # ### ###',
  '# #  #  #     #   #   # # #   # # #   #',
  '### ### ### ###   # ### ###   # ### ###',
];

/** A number in large digits that are made of glyphs. A screen reader is not told of it. */
export function banner(figure: number): TemplateResult {
  const starts = [...String(figure)].map((digit) => Number(digit) * 4);
  const rows = DIGITS.map((row) => starts.map((start) => row.slice(start, start + 3)).join(' '));
  return picture(rows, { '#': 'pipe' }, 'banner');
}
