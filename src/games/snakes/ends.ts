// What moves between two steps of a snake. All other links lie still, in the board's rows.
import type { Snake } from './rules/body';
import { type Cell, columnOf, type Direction, directionTo, rowOf } from './rules/grid';

/** An end of a snake that reaches out of a still link, or draws back into it. */
export interface End {
  readonly part: 'head' | 'tail';
  /** Of that link. It may lie just off the board. */
  readonly column: number;
  readonly row: number;
  readonly outwards: Direction;
}

const COLUMN_STEP = [0, 1, 0, -1];
const ROW_STEP = [-1, 0, 1, 0];

/** Across an edge there are two: one leaves the board as the other enters it. */
function endsBetween(part: End['part'], size: number, still: Cell, tip: Cell): End[] {
  const outwards = directionTo(size, still, tip);
  const near = { part, outwards, column: columnOf(size, still), row: rowOf(size, still) };
  const far = {
    ...near,
    column: columnOf(size, tip) - COLUMN_STEP[outwards]!,
    row: rowOf(size, tip) - ROW_STEP[outwards]!,
  };
  return near.column === far.column && near.row === far.row ? [near] : [near, far];
}

/**
 * The head glides into the cell that it has in the present step, and never beyond. So its tip is
 * always where a turn made now would happen.
 */
export function movingEnds(size: number, before: Snake, { links }: Snake): End[] {
  if (links[0] === before.links[0]) return [];
  const hasGrown = links.length > before.links.length;
  return [
    ...endsBetween('head', size, links[1]!, links[0]!),
    ...(hasGrown ? [] : endsBetween('tail', size, links.at(-1)!, before.links.at(-1)!)),
  ];
}
