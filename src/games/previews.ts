// Small pictures for the menu, on a grid of 3 rows and 8 columns. They are SVG, which needs no script.
import { svg, type SVGTemplateResult } from 'lit';

/** A cell as two digits: its row, then its column. */
export type Spot = number;

const xOf = (spot: Spot): number => (spot % 10) * 10 + 5;
const yOf = (spot: Spot): number => Math.floor(spot / 10) * 10 + 5;

const paint = (colour: string): string => `var(--${colour})`;

/** One glyph in each spot, in a colour of the theme. */
export function glyphs(text: string, colour: string, ...spots: Spot[]): SVGTemplateResult {
  const x = spots.map((spot) => xOf(spot) - 2.4);
  const y = spots.map((spot) => yOf(spot) + 2.6);
  return svg`<text x=${x.join(' ')} y=${y.join(' ')} fill=${paint(colour)}>${text}</text>`;
}

/** A rounded band through the spots; through one, a disc. */
export function band(colour: string, ...spots: Spot[]): SVGTemplateResult {
  const points = [spots[0]!, ...spots].map((spot) => `${xOf(spot)},${yOf(spot)}`);
  return svg`<polyline points=${points.join(' ')} stroke=${paint(colour)} />`;
}
