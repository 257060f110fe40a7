// What makes a board a level that can be played.
import { BadInput, orRefusal, quote } from '../../../core/bad-input';
import { headOf, type Snake } from '../../snakes/rules/body';
import {
  type Cell,
  columnOf,
  DOWN,
  LEFT,
  opposite,
  RIGHT,
  rowOf,
  UP,
} from '../../snakes/rules/grid';
import { adjacent } from '../../snakes/rules/board';
import {
  type Board,
  cellsWith,
  DIGITS,
  EXIT,
  FLOOR,
  GATE,
  GLYPHS,
  hasGoal,
  HEAD,
  PLATE,
  PORTALS,
  TAIL,
  WALL,
} from '../../snakes/rules/glyphs';
import { cellOf, countEndlessWays, posesInReach } from './reach';
import { readBoard, type NamedBoard } from './text';

export interface Level extends NamedBoard {
  readonly snake: Snake;
  readonly plates: readonly Cell[];
  /** In an endless level, what `countEndlessWays` gives. In any other it is null. */
  readonly endlessWays: readonly number[] | null;
}

export interface Problem {
  readonly cell?: Cell;
  readonly words: string;
}

export const placeOf = ({ columns }: Board, cell: Cell): string =>
  `row ${rowOf(columns, cell)}, column ${columnOf(columns, cell)}`;

/** The cells that are neither wall nor floor. They are few, so a large board is gone through only once. */
function markedCells({ cells }: Board): Cell[] {
  const marked: Cell[] = [];
  cells.forEach((glyph, cell) => {
    if (glyph !== WALL && glyph !== FLOOR) marked.push(cell);
  });
  return marked;
}

const goalsOn = (board: Board): Cell[] =>
  markedCells(board).filter((cell) => (DIGITS + EXIT).includes(board.cells[cell]!));

export const isEndless = (board: Board): boolean => !hasGoal(board.cells);

const problemAt = (board: Board, cell: Cell, cause: string): Problem => ({
  cell,
  words: `At ${placeOf(board, cell)}: ${cause}.`,
});

/** The snake faces away from its tail. With no tail it could face any way that has floor behind it, and takes the first. */
function snakesOn(board: Board): Snake[] {
  const head = board.cells.indexOf(HEAD);
  const behind = (way: number): Cell => adjacent(board, head, opposite(way));
  const tail = board.cells.includes(TAIL) ? TAIL : FLOOR;
  return [RIGHT, DOWN, LEFT, UP]
    .filter((way) => board.cells[behind(way)] === tail)
    .map((heading) => ({ links: [head, behind(heading)], heading, owed: 0, standing: false }));
}

function glyphProblems(board: Board): Problem[] {
  const marked = markedCells(board);
  const cellsOf = (glyph: string): Cell[] => marked.filter((cell) => board.cells[cell] === glyph);
  const at = (cells: Cell[], cause: string): Problem[] =>
    cells.map((cell) => problemAt(board, cell, cause));
  const portalProblems = (letter: string): Problem[] => {
    const cells = cellsOf(letter);
    return cells.length === 1
      ? at(cells, `the portal ${letter} has no twin`)
      : at(cells.slice(2), `a third portal ${letter}, where each letter stands twice`);
  };
  return [
    ...marked.flatMap((cell) => {
      const glyph = board.cells[cell]!;
      const name = glyph === '\t' ? 'a tab' : quote(glyph);
      return GLYPHS.includes(glyph) ? [] : at([cell], `${name} is an unknown glyph`);
    }),
    ...(board.cells.includes(HEAD) ? [] : [{ words: 'There is no head: add an @.' }]),
    ...at(cellsOf(HEAD).slice(1), 'a second head'),
    ...at(cellsOf(TAIL).slice(1), 'a second tail'),
    ...at(cellsOf(EXIT).slice(1), 'a second exit'),
    ...[...PORTALS].flatMap(portalProblems),
    ...at(board.cells.includes(PLATE) ? [] : cellsOf(GATE), 'the gate has no plate: add a ='),
    ...at(
      isEndless(board) ? [...cellsOf(PLATE), ...cellsOf(GATE)] : [],
      'plates and gates need a level with food or an exit',
    ),
  ];
}

/** The cells where a feed may lie: plain floor that the head can reach and leave again. */
export function feedCells(board: Board, snake: Snake, endlessWays: readonly number[]): Cell[] {
  const poses = posesInReach(board, snake).filter((pose) => endlessWays[pose]);
  return [...new Set(poses.map(cellOf))]
    .filter((cell) => (FLOOR + HEAD + TAIL).includes(board.cells[cell]!))
    .sort((a, b) => a - b);
}

function reachProblems(board: Board, snake: Snake): Problem[] {
  if (isEndless(board)) {
    const places = feedCells(board, snake, countEndlessWays(board, snake));
    const hasRoom = places.some((cell) => !snake.links.includes(cell));
    return hasRoom
      ? []
      : [problemAt(board, headOf(snake), 'with no food or exit, the snake needs room to go round')];
  }
  const isReached = new Uint8Array(board.cells.length);
  for (const pose of posesInReach(board, snake)) isReached[cellOf(pose)] = 1;
  return goalsOn(board)
    .filter((cell) => !isReached[cell])
    .map((cell) => {
      const what = board.cells[cell] === EXIT ? 'the exit' : `the food ${board.cells[cell]}`;
      return problemAt(board, cell, `${what} cannot be reached`);
    });
}

function routeProblems(board: Board): Problem[] {
  const [snake, ...turned] = snakesOn(board);
  const head = board.cells.indexOf(HEAD);
  const tail = board.cells.indexOf(TAIL);
  if (!snake && tail >= 0) return [problemAt(board, tail, 'the tail is not beside the head')];
  if (!snake) return [problemAt(board, head, 'the head has no floor beside it for its tail')];
  const problems = reachProblems(board, snake);
  if (problems.length === 0) return [];
  const blocked = (cause: string): Problem[] => [problemAt(board, snake.links[1]!, cause)];
  if (turned.some((other) => reachProblems(board, other).length === 0))
    return blocked('the tail lies here, in the way: put an o behind the head');
  if (posesInReach(board, snake).length === 1)
    return blocked('the tail lies in the only way out: make room for an o behind the head');
  return problems;
}

/** Routes are looked at only once the glyphs are right. */
export function problemsOf(board: Board): Problem[] {
  const problems = glyphProblems(board);
  return problems.length > 0 ? problems : routeProblems(board);
}

export function readLevel(text: string): Level {
  const board = readBoard(text);
  const [problem] = problemsOf(board);
  if (problem) throw new BadInput(`This level cannot be played. ${problem.words}`);
  const snake = snakesOn(board)[0]!;
  const endlessWays = isEndless(board) ? countEndlessWays(board, snake) : null;
  return { ...board, snake, plates: cellsWith(board, PLATE), endlessWays };
}

/** What keeps a text from being a level. */
export function problemsIn(text: string): Problem[] {
  const read = orRefusal(() => readBoard(text));
  return read instanceof BadInput ? [{ words: read.message }] : problemsOf(read);
}
