// A level's text, in all the forms in which people save and paste it, to a board and back.
import { BadInput, orRefusal } from '../../../core/bad-input';
import { MAX_LEVEL_TEXT } from '../../../core/run';
import { type Board, FLOOR, GATE, glyphRows, GLYPHS, PLATE, WALL } from '../../snakes/rules/glyphs';

/** A board with a name. It may have any glyphs, and need not be playable. */
export interface NamedBoard extends Board {
  readonly name: string;
}

export const MAX_NAME = 40;
export const [MIN_SIDE, MAX_COLUMNS, MAX_ROWS] = [5, 80, 40];
export const TOO_LONG = 'This text is too long for a level: the limit is 20,000 characters.';

const NAME_KEY = /^\s*name\s*=/i;
const LINE_END = /\r*\n|[\r\u0085\u2028\u2029]/g;
/** Keyboards and chat apps make this one sign of three dots. */
const ELLIPSIS = '…';
const spelledOut = (line: string): string => line.replaceAll(ELLIPSIS, '...');

interface Parts {
  readonly name: string;
  readonly rows: readonly string[];
}

export const isFence = (line: string): boolean => /^\s*(```+|~~~+)\w*$/.test(line);

/** Of the words around a code fence, only a short line just before it counts: it may be the name. */
function unfenced(lines: readonly string[]): string[] {
  const start = lines.findIndex(isFence);
  const end = lines.findLastIndex(isFence);
  if (start === end) return lines.filter((line) => !isFence(line));
  const inside = lines.slice(start + 1, end);
  const before = spelledOut(lines.slice(0, start).findLast(Boolean) ?? '');
  const takesName =
    isName(before) && before.length <= MAX_NAME && !isName(inside.find(Boolean) ?? '');
  return takesName ? [before, ...inside] : inside;
}

/** Undoes what editors and chat apps do to a line. A name after `name=` is taken as it stands. */
const tidied = (line: string): string =>
  NAME_KEY.test(line)
    ? line
    : line
        .replace(/[\ufeff\u200b\u200e\u200f]/g, '')
        .replace(/\p{Zs}/gu, ' ')
        .normalize();

/** Some chat apps have the fence on the text's own first and last line. */
const withoutInlineFence = (line: string): string =>
  NAME_KEY.test(line) ? line : line.replace(/^(\s*)```|```$/g, '$1').trimEnd();

export const allLinesOf = (text: string): string[] =>
  text.split(LINE_END).map((line) => tidied(line).trimEnd());

/** The lines of a text, without its code fence and the words around that. */
export const linesOf = (text: string): string[] =>
  unfenced(allLinesOf(text)).map(withoutInlineFence);

const indentOf = (line: string): number => line.search(/\S/);
export const nameIn = (line: string): string => line.replace(NAME_KEY, '').trim();

/** The file of the terminal game nSnake, where blank rows and leading spaces are floor. */
export function nsnakeParts(all: readonly string[]): Parts | undefined {
  const lines = all.filter((line) => !/^\s*;/.test(line));
  const [start, end] = ['start', 'end'].map((word) =>
    lines.findLastIndex((line) => line.trim() === word),
  ) as [number, number];
  if (start < 0 || end < start) return undefined;
  const indent = new RegExp(`^\\s{0,${indentOf(lines[start]!)}}`);
  return {
    name: nameIn(lines.find((line) => NAME_KEY.test(line)) ?? ''),
    rows: lines.slice(start + 1, end).map((line) => line.replace(indent, '')),
  };
}

const signsOf = (line: string): string[] => [
  ...line.replace(/\s/g, '').replaceAll(ELLIPSIS, FLOOR),
];

export const hasOnlyGlyphs = (line: string): boolean =>
  signsOf(line).every((sign) => GLYPHS.includes(sign));

/**
 * A row with a slip in it is still a row, so that the slip gets named. Plates and gates count as slips
 * here, since a first line such as `99%` is a name in levels that were stored before they existed.
 */
function looksLikeRow(line: string): boolean {
  const signs = signsOf(line);
  const ground = signs.filter((sign) => sign === WALL || sign === FLOOR);
  const isPlain = hasOnlyGlyphs(line) && !signs.includes(PLATE) && !signs.includes(GATE);
  return isPlain || ground.length * 2 > signs.length;
}

export const isName = (line: string): boolean => NAME_KEY.test(line) || !looksLikeRow(line);

const withoutBlankEnds = (lines: readonly string[]): string[] =>
  lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);

function plainParts(all: readonly string[]): Parts {
  const lines = withoutBlankEnds(all);
  const [first = ''] = lines;
  const isNamed = isName(first);
  const rows = isNamed ? withoutBlankEnds(lines.slice(1)) : lines;
  const indent = Math.min(...rows.filter(Boolean).map(indentOf));
  return { name: isNamed ? nameIn(first) : '', rows: rows.map((row) => row.slice(indent)) };
}

function checkSize(columns: number, rows: number): void {
  const size = `The board is ${columns} wide and ${rows} high`;
  if (rows === 0) throw new BadInput('This text has no board.');
  if (columns > MAX_COLUMNS || rows > MAX_ROWS)
    throw new BadInput(`${size}: the limit is ${MAX_COLUMNS} x ${MAX_ROWS}.`);
  if (Math.min(columns, rows) < MIN_SIDE)
    throw new BadInput(`${size}: it must be at least ${MIN_SIDE} x ${MIN_SIDE}.`);
}

export function readBoard(text: string): NamedBoard {
  if (text.length > MAX_LEVEL_TEXT) throw new BadInput(TOO_LONG);
  const lines = linesOf(text);
  const { name, rows } = nsnakeParts(lines) ?? plainParts(lines);
  const glyphs = rows.map((row) => [...spelledOut(row).replaceAll(' ', FLOOR)]);
  const columns = Math.max(0, ...glyphs.map(({ length }) => length));
  checkSize(columns, rows.length);
  if ([...name].length > MAX_NAME)
    throw new BadInput(
      `The name in the first line is too long: the limit is ${MAX_NAME} characters.`,
    );
  const cells = glyphs.flatMap((row) => [...row, ...FLOOR.repeat(columns - row.length)]);
  return { name, columns, cells };
}

/** Whether every release reads the name back from a line that holds nothing else. */
const standsAlone = (name: string): boolean =>
  !looksLikeRow(name) &&
  !NAME_KEY.test(name) &&
  !/^[`~]/.test(name) &&
  !name.includes(ELLIPSIS) &&
  linesOf(name)[0] === name;

export function writeBoard(board: NamedBoard): string {
  const name = board.name.replace(LINE_END, ' ').trim();
  const rows = glyphRows(board).map((row) => row.join(''));
  // Without a line above it, a top row that is mostly plates or gates would be read as the name.
  if (!name && (looksLikeRow(rows[0]!) || !hasOnlyGlyphs(rows[0]!))) return rows.join('\n');
  return [name && standsAlone(name) ? name : `name=${name}`, ...rows].join('\n');
}

/** The level in a code fence, where a chat app keeps its columns and takes no `#` for a heading. */
export const chatText = (board: NamedBoard): string => ['```', writeBoard(board), '```'].join('\n');

/** The board, or undefined if the text is none. */
export function boardIn(text: string): NamedBoard | undefined {
  const read = orRefusal(() => readBoard(text));
  return read instanceof BadInput ? undefined : read;
}

/** A level's board alone, which is the same for any name and any way of writing it. */
export function boardTextOf(text: string): string | undefined {
  const board = boardIn(text);
  return board && writeBoard({ ...board, name: '' });
}
