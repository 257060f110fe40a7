// Where the snake, the feed and the bonus lie in a room.
import { pick, type Random } from '../../../core/random';
import { adjacent } from '../../snakes/rules/board';
import { type Board, cellsWith, FLOOR, HEAD, TAIL } from '../../snakes/rules/glyphs';
import { headOf, type Snake } from '../../snakes/rules/body';
import { type Cell, DIRECTIONS, distance, opposite } from '../../snakes/rules/grid';

const PLAIN = FLOOR + HEAD + TAIL;

/**
 * The snake at a room's start. Its body runs straight back from the head, and turns where it must.
 * Any links for which there is no room are owed.
 */
export function snakeIn(board: Board, length: number): Snake {
  const links = [board.cells.indexOf(HEAD), board.cells.indexOf(TAIL)];
  let back = DIRECTIONS.find((way) => adjacent(board, links[0]!, way) === links[1])!;
  const heading = opposite(back);
  while (links.length < length) {
    const ahead = (way: number): Cell => adjacent(board, links.at(-1)!, way);
    const way = [back, (back + 1) % 4, (back + 3) % 4].find(
      (one) => board.cells[ahead(one)] === FLOOR && !links.includes(ahead(one)),
    );
    if (way === undefined) break;
    links.push(ahead(way));
    back = way;
  }
  return { links, heading, owed: Math.max(0, length - links.length), standing: false };
}

const freeCells = (board: Board, taken: readonly (Cell | undefined)[]): Cell[] =>
  cellsWith(board, PLAIN).filter((cell) => !taken.includes(cell));

export function feedIn(
  board: Board,
  snake: Snake,
  other: Cell | undefined,
  random: Random,
): [Cell, Random] {
  const [cell, next] = pick(random, freeCells(board, [...snake.links, other]));
  return [cell!, next];
}

/** Rows and columns from the head. The bonus can be reached, but not without leaving the feed for it. */
const FAR = { from: 12, to: 20 };

export function bonusIn(board: Board, snake: Snake, feed: Cell, random: Random): [Cell, Random] {
  const far = freeCells(board, [...snake.links, feed]).filter((cell) => {
    const away = distance(board.columns, headOf(snake), cell);
    return away >= FAR.from && away <= FAR.to;
  });
  const [cell, next] = pick(random, far);
  return [cell!, next];
}
