import { areaOf, type Cell } from '../../snakes/rules/grid';
import { CROSS, exitOf, NONE, STAY, type Streets } from './streets';

/** Where the body lies, and for how long. */
export interface Trail {
  readonly streets: Streets;
  readonly links: readonly Cell[];
  /** For each cell, the first step on which the head may enter it; 0 if it is empty. */
  readonly freeAt: Int16Array;
  /** For each zone, the link in it that is nearest the head, or `NONE`. */
  readonly newest: Int16Array;
}

export function trailOf(streets: Streets, links: readonly Cell[]): Trail {
  const freeAt = new Int16Array(areaOf(streets.grid));
  const newest = new Int16Array(areaOf(streets.grid)).fill(NONE);
  for (let fromTail = 1; fromTail <= links.length; fromTail++) {
    const cell = links[links.length - fromTail]!;
    freeAt[cell] = fromTail;
    enter(streets, newest, cell);
  }
  return { streets, links, freeAt, newest };
}

/** Makes `cell` the newest in both of its zones. */
export function enter({ zone }: Streets, newest: Int16Array, cell: Cell): void {
  newest[zone[exitOf(cell, STAY)]!] = cell;
  newest[zone[exitOf(cell, CROSS)]!] = cell;
}

/** The links once the head has gone along `path`, and the body has grown by `growth`. */
export function linksAfter(links: readonly Cell[], path: readonly Cell[], growth: number): Cell[] {
  return path
    .toReversed()
    .concat(links)
    .slice(0, links.length + growth);
}
