import { BIRD_COLUMN, COLUMNS, covers, ROWS, type Sky } from '../../../games/bird/bird';
import { type Picture, skinOf } from '../../text-grid';
import css from './skin.css?inline';

const skin = skinOf(css);

/** A bird that fell is drawn in the last row. */
export const onBoard = (row: number): number => Math.min(row, ROWS - 1);

export function skyPicture(sky: Sky, columns = COLUMNS): Picture {
  const cells = Array<string>(ROWS * columns).fill('.air');
  for (const obstacle of sky.obstacles) {
    const { side, height, column } = obstacle;
    const tip = side === 'top' ? height - 1 : ROWS - height;
    for (let row = 0; row < ROWS; row++) {
      if (covers(obstacle, row)) cells[row * columns + column] = `#pipe ${row === tip ? side : ''}`;
    }
  }
  cells[onBoard(sky.row) * columns + BIRD_COLUMN] = sky.outcome ? '@bird hit' : '@bird';
  return { columns, cells, skin };
}
