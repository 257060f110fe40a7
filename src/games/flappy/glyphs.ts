// The things of the field, drawn with the glyphs of the text games. Lengths are in the field's pixels.
import type { Palette } from './palette';
import { GAP, PIPE_WIDTH, PX } from './rules';

export type Pen = CanvasRenderingContext2D;

/** Draws a glyph about a point. */
export function write(pen: Pen, glyph: string, x: number, y: number, size: number): void {
  pen.font = `bold ${size}px "JetBrains Mono"`;
  pen.textAlign = 'center';
  // The middle of a capital lies so far above the baseline.
  pen.fillText(glyph, x, y + 0.365 * size);
}

/** Draws the bird about the origin. `lift` goes from -1, the wing beaten down, to 1, raised. */
export function paintBird(pen: Pen, [wing, body, beak]: readonly string[], lift: number): void {
  pen.fillStyle = body!;
  write(pen, '@', 0, -2.5, 28);
  pen.fillStyle = beak!;
  write(pen, '>', 13, 0, 18);
  pen.save();
  pen.translate(-7, 0);
  pen.rotate(lift * 0.7 - 1.1);
  pen.fillStyle = wing!;
  write(pen, '\\', -3, -8, 18);
  pen.restore();
}

export const birdInks = ({ text, amber, red }: Palette): string[] => [text, amber, red];

const PIPE = PIPE_WIDTH / PX;
const CELL = PIPE / 3;

/** A pair of pipes, each so long, with the left edge of their gap's middle at the origin. */
export function paintPipes(pen: Pen, page: string, ink: string, length: number): void {
  for (const side of [1, -1]) {
    const mouth = (side * GAP) / PX / 2;
    pen.fillStyle = page;
    pen.fillRect(0, mouth, PIPE, side * length);
    pen.fillStyle = ink;
    pen.globalAlpha = 0.16;
    pen.fillRect(0, mouth, PIPE, side * length);
    pen.globalAlpha = 1;
    // A solid lip shows exactly where the gap ends.
    pen.fillRect(0, mouth, PIPE, side * 4);
    for (let along = 5 + CELL / 2; along < length; along += CELL)
      for (const column of [0.5, 1.5, 2.5])
        write(pen, '#', column * CELL, mouth + side * along, 20);
  }
}

/** Marks where the bird struck, since it tumbles away from there. */
export function paintImpact(pen: Pen, { red }: Palette): void {
  pen.fillStyle = red;
  write(pen, '*', 0, 0, 52);
}
