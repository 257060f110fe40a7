// All that lies behind and around the pipes. Lengths are in the field's pixels.
import { type Pen, write } from './glyphs';
import type { InkName, Palette } from './palette';
import { HEIGHT, PX } from './rules';

export const GROUND = HEIGHT / PX;
/** At least so much earth is shown below the field. */
export const EARTH = 20;

/** Rows of text that repeat sideways, and scroll at `pace` times the speed of the pipes. */
export interface Layer {
  readonly top: number;
  readonly pace: number;
  readonly ink: InkName;
  readonly rows: readonly string[];
}

/** The cell of one glyph in a layer. */
export const GLYPH = { width: 8, height: 13 };

const onTheGround = (pace: number, ink: InkName, rows: readonly string[]): Layer => ({
  top: GROUND - rows.length * GLYPH.height,
  pace,
  ink,
  rows,
});

// prettier-ignore
export const BACKGROUND: readonly Layer[] = [
  { top: 40, pace: 0.04, ink: 'faint', rows: [
    '    .                      *                    ',
    '                 .                     .-.      ',
    '                                      (   )     ',
    '         *                     .       `-\'      ',
    '                                                ',
    '  .                  .                          ',
    '                                           .    ',
    '              .              *                  ',
  ] },
  onTheGround(0.2, 'line', [
    '              |                                 ',
    '            __|__                 ______        ',
    '  ______   |: : :|               |: :: :|       ',
    ' |: :: :|  |: : :|      ____     |: :: :|  ___  ',
    ' |: :: :|__|: : :|     |: : |    |: :: :| |: :| ',
    ' |: :: :|::|: : :|_____|: : |____|: :: :|_|: :| ',
    '_|: :: :|::|: : :|: : :|: : |: ::|: :: :|:|: :|_',
    ':|: :: :|::|: : :|: : :|: : |: ::|: :: :|:|: :|:',
  ]),
];

/** The clouds are the ceiling, and the grass is the ground. */
// prettier-ignore
export const FOREGROUND: readonly Layer[] = [
  { top: -10, pace: 0.5, ink: 'faint', rows: ['~'.repeat(36)] },
  { top: GROUND - 1, pace: 1, ink: 'green', rows: ['"'.repeat(36)] },
  { top: GROUND + 10, pace: 1, ink: 'faint', rows: [
    '. : . .  :  . : .  . :  .  : . .  : ',
    '   .    .     .   :     .    .   .  ',
    ' .    :    .        .      :        ',
    '         .      .       .        .  ',
    '   .                .               ',
  ] },
];

export function paintLayer(pen: Pen, { rows, ink }: Layer, palette: Palette): void {
  pen.fillStyle = palette[ink];
  rows.forEach((row, y) =>
    [...row].forEach((glyph, x) =>
      write(pen, glyph, (x + 0.5) * GLYPH.width, (y + 0.5) * GLYPH.height, 13.5),
    ),
  );
}
