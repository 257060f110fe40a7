import { BIRD_COLUMN, COLUMNS, covers, ROWS, type Sky } from './rules';
import type { Prospect } from './bots/foresight';
import { type Picture, skinOf } from '../../ui/text-grid';
import css from './skin.css?inline';

const skin = skinOf(css);

/** A bird that fell is drawn in the last row. */
export const onBoard = (row: number): number => Math.min(row, ROWS - 1);

export function skyPicture(sky: Sky, hints: readonly Prospect[] = []): Picture {
  const cells = Array<string>(ROWS * COLUMNS).fill('.air');
  for (const obstacle of sky.obstacles) {
    const { side, height, column } = obstacle;
    const tip = side === 'top' ? height - 1 : ROWS - height;
    for (let row = 0; row < ROWS; row++) {
      if (covers(obstacle, row)) cells[row * COLUMNS + column] = `#pipe ${row === tip ? side : ''}`;
    }
  }
  // Under the top row, flaps can share a landing. A safe one claims it before a fatal one.
  for (const {
    flap,
    sky: { trail },
    fatal,
  } of hints.toSorted((a, b) => +a.fatal - +b.fatal)) {
    const cell = onBoard(trail.at(-1)!) * COLUMNS + BIRD_COLUMN + trail.length - 1;
    if (!cells[cell]!.includes('landing'))
      cells[cell] += ` landing flap-${flap} ${fatal ? 'fatal' : ''}`;
  }
  const cell = onBoard(sky.row) * COLUMNS + BIRD_COLUMN;
  // What was hit stays in sight behind the bird.
  cells[cell] = sky.outcome ? `@${cells[cell]!.slice(1)} bird hit` : '@bird';
  return { columns: COLUMNS, cells, skin };
}
