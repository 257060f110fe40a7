import { type Picture, skinOf } from '../../../ui/text-grid';
import { addBird, skyCells } from '../../bird/picture';
import { COLUMNS } from '../../bird/rules';
import birdCss from '../../bird/skin.css?inline';
import { columnAfter, COLUMNS_A_TURN } from '../rules/flight';
import type { FeathersView } from '../rules/game';
import css from './skin.css?inline';

const skin = skinOf(birdCss + css);

/** A crash in a turn's first column ends it there. */
function finishColumn({ turns, flaps, trail }: FeathersView): number {
  const unflown = flaps.length === 0 ? 0 : COLUMNS_A_TURN - (trail.length - 1);
  return columnAfter(turns - flaps.length) + unflown;
}

export function coursePicture(view: FeathersView): Picture {
  const finish = finishColumn(view);
  const cells = skyCells(view).map((cell, at) => {
    const row = Math.floor(at / COLUMNS);
    const column = at % COLUMNS;
    if (column >= finish) return column === finish ? '|finish' : ' ';
    if (cell !== '.air') return cell;
    const wind = view.winds[column] ? 'wind' : '';
    if (view.stars[column] === row) return `*star ${wind}`;
    if (view.spares[column] === row) return `+spare ${wind}`;
    if (wind) return '^wind';
    // The columns in which a turn ends stand out, so that the eye can count turns.
    return (finish - column) % COLUMNS_A_TURN === 0 ? '.air stop' : cell;
  });
  return { columns: COLUMNS, cells: addBird(cells, view), skin };
}
