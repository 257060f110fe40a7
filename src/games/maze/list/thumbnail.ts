import type { TemplateResult } from 'lit';
import { picture } from '../../../ui/picture';
import { SNAKE_LEGEND } from '../../legends';
import { type Board, FLOOR, rowsOf } from '../../snakes/rules/board';

export function thumbnail(board: Board): TemplateResult {
  const { columns, cells } = board;
  const rows = Array.from({ length: rowsOf(board) }, (_, row) =>
    cells
      .slice(row * columns, (row + 1) * columns)
      .join('')
      .replaceAll(FLOOR, ' '),
  );
  return picture(rows, SNAKE_LEGEND, 'thumbnail');
}
