import { type Picture, skinOf } from '../../../ui/text-grid';
import { addBird, skyCells } from '../../bird/picture';
import { COLUMNS } from '../../bird/rules';
import birdCss from '../../bird/skin.css?inline';
import { columnAfter, COLUMNS_A_TURN } from '../rules/flight';
import type { FeathersView } from '../rules/game';
import { placesAlong } from './overlay';
import css from './skin.css?inline';
import { birdColumn } from './window';

const skin = skinOf(birdCss + css);

/** The 20 columns from `left` on. What the bird has taken is gone. */
export function coursePicture(view: FeathersView, left: number): Picture {
  const { start, flaps, turns } = view;
  const finish = columnAfter(turns);
  const obstacles = start.obstacles
    .map((obstacle) => ({ ...obstacle, column: obstacle.column - left }))
    .filter(({ column }) => column >= 0 && column < COLUMNS);
  const flownRows = new Map(
    placesAlong(start, flaps).map(([x, y]) => [Math.floor(x), Math.floor(y)]),
  );
  const cells = skyCells({ ...start, obstacles }).map((cell, at) => {
    const row = Math.floor(at / COLUMNS);
    const column = left + (at % COLUMNS);
    if (column >= finish) return column === finish ? '|finish' : ' ';
    if (cell !== '.air') return cell;
    const wind = start.winds[column] ? 'wind' : '';
    const isLeft = flownRows.get(column) !== row;
    if (isLeft && start.stars[column] === row) return `*star ${wind}`;
    if (isLeft && start.spares[column] === row) return `+spare ${wind}`;
    if (wind) return '^wind';
    // The columns in which a turn ends stand out, so that the eye can count turns.
    return (finish - column) % COLUMNS_A_TURN === 0 ? '.air stop' : cell;
  });
  const column = birdColumn(view) - left;
  const isInView = column >= 0 && column < COLUMNS;
  return { columns: COLUMNS, cells: isInView ? addBird(cells, view, column) : cells, skin };
}
