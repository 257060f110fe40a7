// Puts things into corridors: first what is built in, and then the snake and its food.
import {
  type Cell,
  type Direction,
  DIRECTIONS,
  distance,
  DOWN,
  opposite,
  RIGHT,
} from '../../../snakes/rules/grid';
import { adjacent } from '../../../snakes/rules/board';
import {
  type Board,
  cellsWith,
  EXIT,
  FLOOR,
  GATE,
  HEAD,
  ONE_WAYS,
  PLATE,
  PORTALS,
  TAIL,
  WALL,
} from '../../../snakes/rules/glyphs';
import { type Corridors, floorBeside, isInside } from './corridors';
import { type Dice, oneOf, shuffled } from './dice';
import type { Feature, Kind } from './kinds';

interface Site extends Corridors {
  readonly cells: string[];
}

/** Adds something to the site. It is false if there was no place for it. */
type Builder = (dice: Dice, site: Site) => boolean;

const PORTAL_SPAN = 6;
/** How far a plate lies from its gate and from another plate, as a rook goes. */
const [NEAREST_PLATE, FARTHEST_PLATE] = [3, 7];

const span = ({ columns }: Board, a: Cell, b: Cell): number => distance(columns, a, b);

/** The way through a cell that has floor on two opposite sides and wall on the others. */
function axisOf(board: Board, cell: Cell): Direction | undefined {
  const glyphAt = (way: Direction): string => board.cells[adjacent(board, cell, way & 3)]!;
  return [RIGHT, DOWN].find((axis) =>
    DIRECTIONS.every((turn) => glyphAt(axis + turn) === (turn % 2 ? WALL : FLOOR)),
  );
}

const isFork = (board: Board, cell: Cell): boolean => floorBeside(board, cell).length > 2;

const straights = (board: Board, glyphs: string): Cell[] =>
  cellsWith(board, glyphs).filter(
    (cell) => isInside(board, cell) && axisOf(board, cell) !== undefined,
  );

/** A gap goes through both sides of the board, so its images are those of two cells. */
const addGaps: Builder = (dice, site) => {
  const gaps = cellsWith(site, WALL).flatMap((cell) =>
    [RIGHT, DOWN].flatMap((way) => {
      const other = adjacent(site, cell, way);
      const mouths = [adjacent(site, cell, opposite(way)), adjacent(site, other, way)];
      return other < cell && mouths.every((mouth) => site.cells[mouth] === FLOOR)
        ? [[cell, other]]
        : [];
    }),
  );
  const gap = oneOf(dice, gaps);
  for (const cell of gap?.flatMap(site.imagesOf) ?? []) site.cells[cell] = FLOOR;
  return gap !== undefined;
};

const addPortals: Builder = (dice, site) => {
  const pairs = straights(site, FLOOR + WALL).flatMap((cell) =>
    site
      .imagesOf(cell)
      .filter(
        (twin) =>
          span(site, cell, twin) >= PORTAL_SPAN && axisOf(site, twin) === axisOf(site, cell),
      )
      .map((twin) => [cell, twin]),
  );
  const pair = oneOf(dice, pairs);
  for (const cell of pair ?? []) site.cells[cell] = PORTALS[0]!;
  return pair !== undefined;
};

const LEAST_ARROWS = 3;

const addArrows: Builder = (dice, site) => {
  let count = 0;
  for (const place of shuffled(dice, straights(site, FLOOR))) {
    for (const cell of site.imagesOf(place)) {
      const axis = site.cells[cell] === FLOOR ? axisOf(site, cell) : undefined;
      if (axis === undefined) continue;
      site.cells[cell] = ONE_WAYS[dice(2) ? axis : opposite(axis)]!;
      count++;
    }
    if (count >= LEAST_ARROWS) return true;
  }
  return false;
};

const BUILDERS: Readonly<Record<Feature, Builder>> = {
  gaps: addGaps,
  portals: addPortals,
  arrows: addArrows,
};

function addGate(dice: Dice, site: Site, plates: number): boolean {
  const gate = oneOf(dice, straights(site, FLOOR + WALL));
  if (gate === undefined) return false;
  site.cells[gate] = GATE;
  let places = cellsWith(site, FLOOR).filter(
    (cell) => isInside(site, cell) && span(site, cell, gate) <= FARTHEST_PLATE,
  );
  for (let [left, last] = [plates, gate]; left > 0; left--) {
    places = places.filter((cell) => span(site, cell, last) >= NEAREST_PLATE);
    const plate = oneOf(dice, places);
    if (plate === undefined) return false;
    site.cells[plate] = PLATE;
    last = plate;
  }
  return true;
}

/** The exit takes the place of a wall, so that it cuts no corridor, and has only plain cells beside it. */
const addExit: Builder = (dice, site) => {
  const isPlain = (cell: Cell): boolean => (FLOOR + WALL).includes(site.cells[cell]!);
  const exit = shuffled(dice, cellsWith(site, WALL)).find(
    (cell) =>
      isInside(site, cell) &&
      floorBeside(site, cell).length > 0 &&
      DIRECTIONS.every((way) => isPlain(adjacent(site, cell, way))),
  );
  if (exit !== undefined) site.cells[exit] = EXIT;
  return exit !== undefined;
};

/** The corridors with an exit and all that the kind has. Undefined if something found no place. */
export function withFeatures(dice: Dice, corridors: Corridors, kind: Kind): Board | undefined {
  const site = { ...corridors, cells: [...corridors.cells] };
  const isBuilt =
    kind.has.every((feature) => BUILDERS[feature](dice, site)) &&
    (kind.plates === 0 || addGate(dice, site, kind.plates)) &&
    addExit(dice, site);
  return isBuilt ? site : undefined;
}

/** Gives a way to draw the board with a snake and food. No two meals lie side by side. */
export function snakeAndFoodPlacer(
  board: Board,
  { foods, digits: [least, most] }: Kind,
): (dice: Dice) => Board | undefined {
  const floor = cellsWith(board, FLOOR).filter((cell) => isInside(board, cell));
  // The snake starts at a fork, so that the first step is already a choice.
  const forks = floor.filter((cell) => isFork(board, cell));
  return (dice) => {
    const head = oneOf(dice, forks);
    if (head === undefined) return undefined;
    const cells = [...board.cells];
    cells[head] = HEAD;
    cells[oneOf(dice, floorBeside(board, head))!] = TAIL;
    for (let [left, last, places] = [foods, head, floor]; left > 0; left--) {
      places = places.filter((cell) => span(board, cell, last) > 1);
      last = oneOf(dice, places)!;
      cells[last] = String(least + dice(most - least + 1));
    }
    return { columns: board.columns, cells };
  };
}
