import { type Picture, skinOf } from '../../ui/text-grid';
import { addBird, skyCells } from '../bird/picture';
import { COLUMNS, ROWS } from '../bird/rules';
import birdCss from '../bird/skin.css?inline';
import type { Aloft } from './rules/game';
import { FINISH } from './rules/flight';
import css from './skin.css?inline';

const skin = skinOf(birdCss + css);

/** A crash in a turn's first column ends it there. */
const finishColumn = ({ flaps, trail }: Aloft): number =>
  flaps.length === 0 ? FINISH : FINISH - 2 * (flaps.length - 1) - (trail.length - 1);

export function coursePicture(view: Aloft): Picture {
  const cells = skyCells(view);
  view.stars.forEach((row, column) => row === null || (cells[row * COLUMNS + column] = '*star'));
  const finish = finishColumn(view);
  for (let row = 0; row < ROWS && finish < COLUMNS; row++) {
    cells.fill(' ', row * COLUMNS + finish, (row + 1) * COLUMNS);
    cells[row * COLUMNS + finish] = '|finish';
  }
  return { columns: COLUMNS, cells: addBird(cells, view), skin };
}
