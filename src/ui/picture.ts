// Fixed pictures made of glyphs. They are SVG, which fits any box and needs no script.
import { html, svg, type TemplateResult } from 'lit';

/** For each glyph, its classes: an ink, perhaps with `head` or `pipe`, or else `wall`. Any other has the ink around the picture. */
export type Legend = Readonly<Record<string, string>>;

const CELL = 10;
/** In these pictures the glyphs stand close, so that their strokes read as one. */
const NARROW_CELLS: Readonly<Record<string, number>> = { banner: 8, face: 6 };
const IS_TILED = /wall|pipe|head/;
const IS_LOW = /[ox*]/;

/** The middle of a cell. */
type Spot = readonly [x: number, y: number];

function layer(glyph: string, spots: readonly Spot[], look: string): unknown {
  const middles = (axis: 0 | 1): string => spots.map((spot) => spot[axis]).join(' ');
  const tiles = (): string =>
    spots.map(([x, y]) => `M${x - CELL / 2} ${y - CELL / 2}h${CELL}v${CELL}h-${CELL}z`).join('');
  const size = IS_LOW.test(glyph) ? 'low' : '';
  return [
    IS_TILED.test(look) ? svg`<path class=${look} d=${tiles()} />` : '',
    svg`<text class="${look} ${size}" x=${middles(0)} y=${middles(1)}>${glyph.repeat(spots.length)}</text>`,
  ];
}

export function picture(rows: readonly string[], legend: Legend = {}, look = ''): TemplateResult {
  const width = NARROW_CELLS[look] ?? CELL;
  const spotsOf = new Map<string, Spot[]>();
  rows.forEach((row, y) =>
    [...row].forEach((glyph, x) => {
      if (glyph === ' ') return;
      if (!spotsOf.has(glyph)) spotsOf.set(glyph, []);
      spotsOf.get(glyph)!.push([(x + 0.5) * width, (y + 0.5) * CELL]);
    }),
  );
  const columns = Math.max(...rows.map(({ length }) => length));
  return html`<svg
    class="picture ${look}"
    viewBox="0 0 ${columns * width} ${rows.length * CELL}"
    aria-hidden="true"
  >
    ${[...spotsOf].map(([glyph, spots]) => layer(glyph, spots, legend[glyph] ?? ''))}
  </svg>`;
}
