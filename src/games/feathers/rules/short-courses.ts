// The short courses, each of which fits one screen. `npm run levels` gathers their text files.
import { BIRD_COLUMN, type Obstacle, ROWS } from '../../bird/rules';
import type { Course } from './course';
import { COLUMNS_A_TURN, type RowByColumn } from './flight';
import { NONE_SPENT } from './hand';
import { legsOf, mostStars } from './search';
import TEXTS from './short-courses.json' with { type: 'json' };

export interface ShortCourse extends Course {
  readonly name: string;
  /** The one sentence that is shown with it, if its shape needs one. */
  readonly sentence: string;
}

function obstaclesIn(cells: string, column: number): Obstacle[] {
  const both: Obstacle[] = [
    { side: 'top', column, height: cells.search(/[^#]/) },
    { side: 'bottom', column, height: ROWS - cells.search(/#*$/) },
  ];
  return both.filter(({ height }) => height > 0);
}

/**
 * The text is a name, a sentence or an empty line, a hand such as `1 2 3 4`, and then the board's ten
 * rows as they are on screen, up to the `|` of the finish.
 */
export function readShortCourse(text: string): ShortCourse {
  const [name = '', sentence = '', hand = '', ...rows] = text.trimEnd().split('\n');
  const finish = rows[0]!.indexOf('|');
  const columns = Array.from({ length: finish }, (_, at) => rows.map((row) => row[at]).join(''));
  const rowsWith = (glyph: string): RowByColumn =>
    columns.map((cells) => (cells.includes(glyph) ? cells.indexOf(glyph) : null));
  const row = columns[BIRD_COLUMN]!.indexOf('@');
  const start = {
    row,
    trail: [row],
    score: 0,
    outcome: null,
    obstacles: columns.flatMap(obstaclesIn),
    stars: rowsWith('*'),
    spares: rowsWith('+'),
    winds: columns.map((cells) => cells.includes('^')),
    hand: hand.split(' ').map(Number),
    spent: NONE_SPENT,
  };
  const turns = (finish - BIRD_COLUMN) / COLUMNS_A_TURN;
  return { name, sentence, start, turns, par: mostStars(legsOf(start, turns), start) };
}

/** The short course of that number, counted from 1. */
export const shortCourse = (level: number): ShortCourse => readShortCourse(TEXTS[level - 1]!);
