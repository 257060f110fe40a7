import type { Seat } from '../../../core/game';
import type { Arena } from '../../snakes/rules/arena';
import { headOf } from '../../snakes/rules/body';
import { areaOf, cellsOutside, DIRECTIONS, neighbour, perGrid } from '../../snakes/rules/grid';

/** The cells that a snake can reach before the other. */
export interface Territory {
  room: number;
  /** Null if the food lies outside. */
  stepsToFood: number | null;
}

const NEVER = 0x7fff;

/** Working space for one size of board. Allocating it for every flood would cost most of the time. */
interface Workspace {
  /** Four for each cell. */
  readonly neighbours: Int16Array;
  /** The first step in which each cell may be entered. */
  readonly opensAt: Int16Array;
  readonly queue: Int16Array;
  readonly owners: Uint8Array;
}

const workspaceOf = perGrid((grid): Workspace => ({
  neighbours: Int16Array.from(
    cellsOutside(grid).flatMap((cell) => DIRECTIONS.map((way) => neighbour(grid, cell, way))),
  ),
  opensAt: new Int16Array(areaOf(grid)),
  queue: new Int16Array(areaOf(grid) + 2),
  owners: new Uint8Array(areaOf(grid) + 2),
}));

function markObstacles(opensAt: Int16Array, { rocks, snakes }: Arena): void {
  opensAt.fill(0);
  for (const rock of rocks) opensAt[rock] = NEVER;
  for (const { links, owed } of snakes) {
    for (let link = 0; link < links.length; link++) {
      opensAt[links[link]!] = links.length - link + owed;
    }
  }
}

/**
 * Floods the board from the heads of `seats` at once, and gives each seat's share. The earlier in
 * `seats` takes ties. A link is in the way only until its snake's tail has passed.
 */
export function territories(arena: Arena, seats: readonly Seat[]): [Territory, Territory] {
  const { neighbours, opensAt, queue, owners } = workspaceOf(arena.grid);
  const food = arena.food?.cell ?? -1;
  const shares: [Territory, Territory] = [
    { room: 0, stepsToFood: null },
    { room: 0, stepsToFood: null },
  ];
  markObstacles(opensAt, arena);

  let end = 0;
  for (const seat of seats) {
    queue[end] = headOf(arena.snakes[seat]!);
    owners[end++] = seat;
  }
  for (let next = 0, step = 1; next < end; step++) {
    for (const frontEnd = end; next < frontEnd; next++) {
      const owner = owners[next]!;
      const share = shares[owner]!;
      const firstExit = queue[next]! * 4;
      for (let exit = firstExit; exit < firstExit + 4; exit++) {
        const cell = neighbours[exit]!;
        if (opensAt[cell]! > step) continue;
        opensAt[cell] = NEVER;
        queue[end] = cell;
        owners[end++] = owner;
        share.room++;
        if (cell === food) share.stepsToFood = step;
      }
    }
  }
  return shares;
}
