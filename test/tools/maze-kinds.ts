// Judges a generated level of Maze by the game's own steps, with none of the generator's code.
import { FIRST_WEEK, weekdayOf } from '../../src/core/week';
import { seedOf, shiftDay } from '../../src/data/day';
import { type KindName, WEEK } from '../../src/games/maze/info';
import { type Maze, moved, openWays } from '../../src/games/maze/rules/game';
import { lowerBound, startOf } from './solver';

export function dailyAfter(days: number) {
  const day = shiftDay(FIRST_WEEK, days);
  return { day, kind: WEEK[weekdayOf(day)], seed: seedOf(day) };
}

/** The table in docs/rules.md. */
// prettier-ignore
const PROMISED = {
  order:   { size: '9 x 9',   food: 3, has: '',                       par: [18, 26], over: [2, 6] },
  gaps:    { size: '9 x 9',   food: 4, has: 'gaps',                   par: [20, 34], over: [2, 8] },
  arrows:  { size: '9 x 11',  food: 4, has: 'arrows',                 par: [26, 38], over: [4, 10] },
  portals: { size: '11 x 11', food: 4, has: 'portals',                par: [26, 44], over: [4, 10] },
  gate:    { size: '9 x 11',  food: 4, has: 'plate gate',             par: [28, 48], over: [4, 12] },
  tangle:  { size: '11 x 13', food: 5, has: 'arrows portals',         par: [36, 58], over: [6, 14] },
  plates:  { size: '11 x 11', food: 5, has: 'gaps plate plate gate',  par: [38, 60], over: [6, 14] },
};

function movedShort(maze: Maze, way: number): Maze {
  const next = moved(maze, way);
  return { ...next, snakes: [{ ...next.snakes[0], owed: 0 }] };
}

/** The orders in which the food is eaten, on all routes that finish within so many steps. */
function ordersWithin(start: Maze, most: number, move = moved) {
  const bound = lowerBound(start);
  const orders = new Set<string>();
  function goOn(maze: Maze, order: string) {
    if (maze.steps + bound(maze) > most) return;
    if (maze.outcome) return void orders.add(order);
    for (const way of openWays(maze)) {
      const next = move(maze, way);
      goOn(next, next.meals > maze.meals ? `${order} ${next.snakes[0].links[0]}` : order);
    }
  }
  goOn(start, '');
  return [...orders];
}

/** The par of a snake that never grows, with every gate open, and the orders of its best routes. */
export function shortSnakeOn(text: string) {
  const start = startOf(text.replaceAll('%', '.'));
  for (let par = lowerBound(start)(start); ; par++) {
    const orders = ordersWithin(start, par, movedShort);
    if (orders.length > 0) return { par, orders };
  }
}

/** The names of the conditions that the level fails. */
export function faultsOf(kind: KindName, { text, par }: { text: string; par: number }): string[] {
  const start = startOf(text);
  const { name, columns, cells } = start.level;
  const rows = text.split('\n');
  const isEdge = (cell) =>
    cell < columns || cell >= cells.length - columns || (cell + 1) % columns < 2;
  const cellsOf = (glyphs) => [...cells.keys()].filter((cell) => glyphs.includes(cells[cell]));
  const [arrows, portals, plates, gates] = ['^>v<', 'A', '=', '%'].map(cellsOf);
  const gaps = [...cells.keys()].filter((cell) => isEdge(cell) && cells[cell] !== '#');
  const has = [
    ...Object.entries({ gaps, arrows, portals }).flatMap(([what, all]) => (all.length ? what : [])),
    ...plates.map(() => 'plate'),
    ...gates.map(() => 'gate'),
  ];
  function finishesWith(places: number[], glyph: string, steps: number) {
    const changed = cells.map((old, cell) => (places.includes(cell) ? glyph : old));
    const left = start.level.plates.filter((plate) => !places.includes(plate));
    const level = { ...start.level, cells: changed, plates: left };
    return ordersWithin({ ...start, level }, steps).length > 0;
  }
  const helps = (places) => places.length === 0 || !finishesWith(places, '#', par);
  const hinders = (places) => places.length === 0 || finishesWith(places, '.', par - 1);
  const isIn = (value, [least, most]) => value >= least && value <= most;
  const promised = PROMISED[kind];
  const [orders, short] = [ordersWithin(start, par), shortSnakeOn(text)];
  const conditions = {
    'no name': name === '',
    size: `${columns} x ${rows.length}` === promised.size,
    food: start.foods.length === promised.food,
    has: has.join(' ') === promised.has,
    'par is least': ordersWithin(start, par - 1).length === 0,
    par: isIn(par, promised.par),
    'over the short par': isIn(par - short.par, promised.over),
    'one order': orders.length === 1,
    'another order than the short snake': !short.orders.includes(orders[0]),
    'gate, gaps and portals help': [gates, gaps, portals].every(helps),
    'arrows and each plate hinder': [arrows, ...plates.map((plate) => [plate])].every(hinders),
  };
  return Object.keys(conditions).filter((condition) => !conditions[condition]);
}
