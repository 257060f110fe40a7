// Everything but the bird, in the field's pixels. Its textures are the glyphs of the text games.
import { GAP, HEIGHT, PIPE_WIDTH, PX } from './rules';
import type { Palette } from './palette';

type Pen = CanvasRenderingContext2D;

export const GROUND = HEIGHT / PX;
/** The strip of earth below the field. */
export const EARTH = 20;
export const TILE_WIDTH = 288;
const PIPE = PIPE_WIDTH / PX;

/** A strip that repeats sideways and scrolls at `pace` times the speed of the pipes. */
export interface Layer {
  readonly top: number;
  readonly height: number;
  readonly pace: number;
  paint(pen: Pen, palette: Palette): void;
}

function box(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function skyline(pen: Pen, colour: string, heights: readonly number[], windows?: string): void {
  const width = TILE_WIDTH / heights.length;
  heights.forEach((height, index) => {
    const x = index * width;
    box(pen, colour, x - 0.5, GROUND - height, width + 1, height + 4, 3);
    for (let y = GROUND - height + 8; windows && y < GROUND - 8; y += 10) {
      for (const left of [7, 19])
        if ((y * 7 + left + index * 5) % 3 !== 0) box(pen, windows, x + left, y, 6, 2, 1);
    }
  });
}

export const BACKGROUND: readonly Layer[] = [
  {
    top: 290,
    height: 130,
    pace: 0.1,
    paint: (pen, { far }) => skyline(pen, far, [84, 112, 70, 96, 126, 78, 104, 64]),
  },
  {
    top: 340,
    height: 80,
    pace: 0.25,
    paint: (pen, { near, windows }) =>
      skyline(pen, near, [40, 66, 30, 52, 76, 36, 58, 26, 48], windows),
  },
];

export const FOREGROUND: readonly Layer[] = [
  {
    top: 0,
    height: 10,
    pace: 0.5,
    paint(pen, { page }) {
      for (let x = -24; x <= TILE_WIDTH; x += 24)
        box(pen, page, x - 4, x % 72 === 0 ? -23 : -26, 32, 32, 16);
    },
  },
  {
    top: GROUND,
    height: EARTH,
    pace: 1,
    paint(pen, { page, grass, earth }) {
      box(pen, page, 0, GROUND, TILE_WIDTH, EARTH + 1);
      box(pen, grass, 0, GROUND, TILE_WIDTH, 5);
      for (let x = 0; x < TILE_WIDTH; x += 16)
        for (const y of [10, 14]) box(pen, earth, x + 3, GROUND + y, 9, 1.6, 1);
    },
  },
];

/** The sky across `left` to the field's right edge, with its sun or moon and stars. */
export function paintSky(pen: Pen, palette: Palette, left: number): void {
  const gradient = pen.createLinearGradient(0, 0, 0, GROUND);
  gradient.addColorStop(0, palette.skyHigh);
  gradient.addColorStop(1, palette.skyLow);
  pen.fillStyle = gradient;
  pen.fillRect(left, 0, TILE_WIDTH - left, GROUND + 1);
  for (let star = 1; star <= 40; star++) {
    const x = TILE_WIDTH - ((star * star * 37) % 541);
    const y = 18 + ((star * 89) % 270);
    const arm = star % 4 === 0 ? 2.5 : 0.6;
    box(pen, palette.stars, x - arm, y - 0.4, arm * 2, 0.8);
    box(pen, palette.stars, x - 0.4, y - arm, 0.8, arm * 2);
  }
  for (const [radius, alpha] of [
    [34, 0.12],
    [26, 0.2],
    [19, 1],
  ] as const) {
    pen.globalAlpha = alpha;
    box(pen, palette.light, 214 - radius, 78 - radius, radius * 2, radius * 2, radius);
  }
}

/** A pair of pipes, with the left edge of their gap's middle at the origin. */
export function paintPipes(pen: Pen, { pipe, pipeLight, pipeMark }: Palette): void {
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(1, side);
    pen.translate(0, GAP / PX / 2);
    box(pen, pipe, 2, 4, PIPE - 4, GROUND);
    box(pen, pipeLight, 6, 4, 3, GROUND);
    box(pen, pipeLight, 0, 0, PIPE, 14, 4);
    box(pen, pipeMark, 5, 3, PIPE - 10, 2, 1);
    pen.translate(PIPE / 2 + 2, 32);
    for (let y = 0; y < GROUND; y += 28) {
      for (const offset of [-3.5, 2]) {
        box(pen, pipeMark, offset, y - 7, 1.6, 14, 1);
        box(pen, pipeMark, -7, y + offset, 14, 1.6, 1);
      }
    }
    pen.restore();
  }
}
