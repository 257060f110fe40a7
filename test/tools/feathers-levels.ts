// Checks the text and proves the par of every short course of Feathers, and writes them for the app.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { BIRD_COLUMN, covers, ROWS } from '../../src/games/bird/rules';
import {
  columnAfter,
  COLUMNS_A_TURN,
  type Flight,
  takeTurn,
  TURNS_IN_SIGHT,
} from '../../src/games/feathers/rules/flight';
import { flapsLeft } from '../../src/games/feathers/rules/hand';
import { DOOMED, legsOf, plan } from '../../src/games/feathers/rules/search';
import { readShortCourse, type ShortCourse } from '../../src/games/feathers/rules/short-courses';

const FOLDER = 'src/games/feathers/levels';
const LINES_ABOVE_BOARD = 3;

export const shortCourseFiles = () =>
  readdirSync(FOLDER)
    .sort()
    .map((file) => ({ file, text: readFileSync(`${FOLDER}/${file}`, 'utf8') }));

export function boardOf({ start, turns }: ShortCourse): string[] {
  const glyphAt = (row: number, column: number): string => {
    if (column === BIRD_COLUMN && row === start.row) return '@';
    if (column <= BIRD_COLUMN) return '.';
    if (start.stars[column] === row) return '*';
    if (start.spares[column] === row) return '+';
    if (start.winds[column]) return '^';
    return start.obstacles.some((one) => one.column === column && covers(one, row)) ? '#' : '.';
  };
  const columns = [...Array(columnAfter(turns)).keys()];
  return Array.from(
    { length: ROWS },
    (_, row) => `${columns.map((column) => glyphAt(row, column)).join('')}|`,
  );
}

function demand(holds: boolean, message: string): void {
  if (!holds) throw new Error(message);
}

/** The app's reader trusts its text, so this refuses whatever it would misread. */
export function checkedCourse(text: string): ShortCourse {
  const [name = '', sentence = '', hand = '', ...rows] = text.replace(/\n$/, '').split('\n');
  demand(/^[!-~][ -~]{0,13}$/.test(name), 'Line 1 must be a name of 1 to 14 ASCII characters.');
  demand(
    /^[ -~]{0,70}$/.test(sentence),
    'Line 2 must be empty, or a sentence of at most 70 ASCII characters.',
  );
  demand(
    /^[1-4]( [1-4]){0,4}$/.test(hand) && hand === hand.split(' ').sort().join(' '),
    'Line 3 must be a hand of one to five flaps from 1 to 4, lowest first, such as "1 2 3 4".',
  );
  demand(rows.length === ROWS, `The board must have ${ROWS} rows, and has ${rows.length}.`);
  const turns = (rows[0]!.indexOf('|') - BIRD_COLUMN) / COLUMNS_A_TURN;
  demand(
    Number.isInteger(turns) && turns >= 1 && turns <= TURNS_IN_SIGHT,
    `The finish | must be in an odd column from ${columnAfter(1)} to ${columnAfter(TURNS_IN_SIGHT)}, counted from 0.`,
  );
  demand(
    rows.some((row) => row[BIRD_COLUMN] === '@'),
    `The bird @ must be in column ${BIRD_COLUMN}, counted from 0.`,
  );
  const course = readShortCourse(text);
  for (const [row, drawn] of boardOf(course).entries())
    demand(
      rows[row] === drawn,
      `Line ${LINES_ABOVE_BOARD + row + 1} is "${rows[row]}", but would be played as "${drawn}". ` +
        'A column holds at most one * and one +, an obstacle touches the top or the ground, ' +
        'an updraught fills a column that has no obstacle, and nothing lies beside or behind the bird.',
    );
  demand(course.par !== DOOMED, 'Every route crashes.');
  demand(course.par > 0, 'No finished route takes a star.');
  return course;
}

export interface Route {
  /** One digit a turn. */
  readonly flaps: string;
  readonly stars: number;
}

/** Every sequence of flaps that finishes, found by playing it, with no part of the app's search. */
export function finishedRoutes({ start, turns }: Pick<ShortCourse, 'start' | 'turns'>): Route[] {
  const routes: Route[] = [];
  function flyOn(flight: Flight, flaps: string): void {
    if (flight.outcome) return;
    if (flaps.length === turns) routes.push({ flaps, stars: flight.score });
    else for (const flap of flapsLeft(flight)) flyOn(takeTurn(flight, flap), flaps + flap);
  }
  flyOn(start, '');
  return routes;
}

export function bestOf(routes: readonly Route[]): Route[] {
  const most = routes.reduce((most, { stars }) => Math.max(most, stars), 0);
  return routes.filter(({ stars }) => stars === most);
}

function prove(text: string): string {
  const course = checkedCourse(text);
  const best = bestOf(finishedRoutes(course));
  const { flaps, stars } = best[0]!;
  demand(stars === course.par, `The search gives par ${course.par}, but playing gives ${stars}.`);
  const legs = legsOf(course.start, course.turns);
  const planned = [1, 2, 3, 4].map((foresight) => plan(legs, course.start, foresight).stars);
  const takes = planned.map((taken) => (taken === DOOMED ? 'crash' : taken)).join(', ');
  const others = best.length > 1 ? `and ${best.length - 1} more` : 'alone';
  return `par ${stars} by ${flaps} ${others}; foresight 1 to 4 takes ${takes}`;
}

export function gatherShortCourses(): void {
  const files = shortCourseFiles();
  for (const { file, text } of files) {
    try {
      console.log(`${file}: ${prove(text)}`);
    } catch (cause) {
      throw new Error(`${file}: ${(cause as Error).message}`, { cause });
    }
  }
  const texts = files.map(({ text }) => text);
  writeFileSync(
    'src/games/feathers/rules/short-courses.json',
    `${JSON.stringify(texts, null, 2)}\n`,
  );
}
