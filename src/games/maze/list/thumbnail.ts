import type { TemplateResult } from 'lit';
import { picture } from '../../../ui/picture';
import { SNAKE_LEGEND } from '../../legends';
import { type Board, FLOOR, glyphRows } from '../../snakes/rules/glyphs';

export function thumbnail(board: Board): TemplateResult {
  const rows = glyphRows(board).map((row) => row.join('').replaceAll(FLOOR, ' '));
  return picture(rows, SNAKE_LEGEND, 'thumbnail');
}
