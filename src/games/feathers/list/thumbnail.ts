import type { TemplateResult } from 'lit';
import { picture } from '../../../ui/picture';
import { BIRD_COLUMN, covers, ROWS } from '../../bird/rules';
import { BIRD_LEGEND } from '../../legends';
import type { Flight } from '../rules/flight';

const COLUMNS_SHOWN = 13;

/** The start of a course in small. */
export function thumbnail({ obstacles, stars, spares, winds, row: start }: Flight): TemplateResult {
  function glyphAt(row: number, column: number): string {
    if (row === start && column === BIRD_COLUMN) return '@';
    if (obstacles.some((one) => one.column === column && covers(one, row))) return '#';
    if (stars[column] === row) return '*';
    if (spares[column] === row) return '+';
    return winds[column] ? '^' : ' ';
  }
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS_SHOWN }, (_, column) => glyphAt(row, column)).join(''),
  );
  return picture(rows, BIRD_LEGEND, 'thumbnail');
}
