// What moves between two steps of a snake. All other links lie still, in the board's rows.
import type { Arena } from './rules/arena';
import type { Snake } from './rules/body';
import { type Cell, columnOf, type Direction, rowOf, VECTORS } from './rules/grid';

/** What it takes to draw snakes, on any board. */
export type Snakes = Pick<Arena, 'snakes' | 'hits'>;

export interface Floor {
  readonly columns: number;
  readonly rows: number;
  /** The direction from a link to the next. */
  wayTo(from: Cell, to: Cell): Direction;
}

/** An end of a snake that reaches out of a still link, or draws back into it. */
export interface End {
  readonly part: 'head' | 'tail';
  /** The column of that link, which may lie just off the board. */
  readonly column: number;
  readonly row: number;
  readonly outwards: Direction;
}

/** Across an edge there are two: one leaves the board as the other enters it. */
function endsBetween(part: End['part'], floor: Floor, still: Cell, tip: Cell): End[] {
  const { columns, rows } = floor;
  const outwards = floor.wayTo(still, tip);
  const near = { part, outwards, column: columnOf(columns, still), row: rowOf(columns, still) };
  const column = columnOf(columns, tip) - VECTORS[outwards]!.x;
  const row = rowOf(columns, tip) - VECTORS[outwards]!.y;
  const far = { ...near, column, row };
  if (column < 0 || row < 0 || column >= columns || row >= rows) return [near, far];
  // These two differ only where a portal lies between them.
  return [part === 'head' ? far : near];
}

/**
 * The head glides into the cell that it has in the present step, and never beyond. So its tip is
 * always where a turn made now would happen.
 */
export function movingEnds(floor: Floor, before: Snake, { links }: Snake): End[] {
  if (links[0] === before.links[0]) return [];
  const hasGrown = links.length > before.links.length;
  return [
    ...endsBetween('head', floor, links[1]!, links[0]!),
    ...(hasGrown ? [] : endsBetween('tail', floor, links.at(-1)!, before.links.at(-1)!)),
  ];
}
