// All that lies behind and around the pipes. Lengths are in the field's pixels.
import { type Pen, write } from './glyphs';
import type { InkName, Palette } from './palette';
import { HEIGHT, PX } from './rules';
import DRAWINGS from './scenes.json' with { type: 'json' };

export const GROUND = HEIGHT / PX;
/** At least so much earth is shown below the field. */
export const EARTH = 20;

/** Rows of text that repeat sideways, and scroll at `pace` times the speed of the pipes. */
export interface Layer {
  readonly top: number;
  readonly pace: number;
  readonly ink: InkName;
  /** From 0 to 1. What lies far off is faint. */
  readonly strength: number;
  readonly rows: readonly string[];
  /** A sky may hold a sun or a moon, so it comes again only once it has left the screen. */
  readonly isSky?: true;
}

/** The cell of one glyph in a layer. */
export const GLYPH = { width: 8, height: 13 };

export interface Scene {
  readonly name: string;
  /** The colour of its pipes and its ground. */
  readonly ink: InkName;
  readonly background: readonly Layer[];
  readonly foreground: readonly Layer[];
}

const EARTH_ROWS = [
  '. : . .  :  . : .  . :  .  : . .  : ',
  '   .    .     .   :     .    .   .  ',
  ' .    :    .        .      :        ',
  '         .      .       .        .  ',
  '   .                .               ',
];

export const SCENES: readonly Scene[] = DRAWINGS.map(({ name, sky, skyline, ground, ...rest }) => {
  const ink = rest.ink as InkName;
  return {
    name,
    ink,
    background: [
      { top: 40, pace: 0.04, ink, strength: 0.45, rows: sky, isSky: true },
      {
        top: GROUND - skyline.length * GLYPH.height,
        pace: 0.2,
        ink,
        strength: 0.35,
        rows: skyline,
      },
    ],
    // A line of cloud is the ceiling.
    foreground: [
      { top: -10, pace: 0.5, ink: 'faint', strength: 1, rows: ['~'.repeat(36)] },
      { top: GROUND - 3, pace: 1, ink, strength: 1, rows: [ground.repeat(36)] },
      { top: GROUND + 10, pace: 1, ink: 'faint', strength: 1, rows: EARTH_ROWS },
    ],
  };
});

export const PIPES_A_SCENE = 10;

/** After the last scene, the first comes again. */
export const sceneAt = (score: number): Scene =>
  SCENES[Math.floor(score / PIPES_A_SCENE) % SCENES.length]!;

export function paintLayer(pen: Pen, { rows, ink, strength }: Layer, palette: Palette): void {
  pen.fillStyle = palette[ink];
  pen.globalAlpha = strength;
  // At this size a glyph is as wide as its cell, so a row is one piece of text.
  rows.forEach((row, y) =>
    write(pen, row, (row.length * GLYPH.width) / 2, (y + 0.5) * GLYPH.height, GLYPH.width / 0.6),
  );
}
