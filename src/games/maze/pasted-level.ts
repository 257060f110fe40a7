// Finds the level in whatever was pasted or opened: a message, a quotation, a link.
// Only new text passes through here, so these guesses can never change a stored level.
import { BadInput } from '../../core/bad-input';
import { runIn } from '../../play/run-links';
import { info } from './info';
import { FLOOR, HEAD, WALL } from '../snakes/rules/glyphs';
import { maze } from './rules/game';
import {
  allLinesOf,
  hasOnlyGlyphs,
  isFence,
  isName,
  linesOf,
  MAX_NAME,
  MIN_SIDE,
  nameIn,
  nsnakeParts,
  writeBoard,
} from './rules/text';

type Lines = readonly string[];

const RUN_LINK = /(#|%23)(\/|%2F)(replay|practice|race)/i;
const QUOTE_MARK = /^\s*> ?/;
/** Dashes and bars, box lines, blocks and squares. */
const OTHER_WALLS = /[-+|_\u2500-\u25a1\u2b1b\u2b1c]/g;

/** Plates and gates with no sign of a board among them, as in `=====`, `==>` or `99%`. */
const isDoubtful = (line: string): boolean => /^[^#.@$]*$/.test(line) && /[=%]/.test(line);

const isUnderline = (line = ''): boolean => /^\s*[=%]{3,}$/.test(line);

/** A row that cannot be a remark such as `...` or `42`. */
const isSureRow = (line: string): boolean =>
  hasOnlyGlyphs(line) &&
  !isDoubtful(line) &&
  (line.includes(WALL) || line.trim().length >= MIN_SIDE);

/** A line between two walls is a row however garbled it is, so that its faults get named. */
const isRow = (line: string): boolean => !isName(line) || isSureRow(line) || /^\s*#.*#$/.test(line);

const hasSpacesForFloor = (line: string): boolean => hasOnlyGlyphs(line) && /^ | {2}/.test(line);

const isMostlyWall = (row: string): boolean => row.split(WALL).length > row.length / 2 + 1;

/** The stretches of lines that pass the test and are high enough for a board, each with its start. */
function blocksOf(lines: Lines, test: (line: string) => boolean): { at: number; rows: Lines }[] {
  const blocks: { at: number; rows: string[] }[] = [];
  for (const [at, line] of lines.entries()) {
    if (!test(line)) continue;
    const last = blocks.at(-1);
    if (last && last.at + last.rows.length === at) last.rows.push(line);
    else blocks.push({ at, rows: [line] });
  }
  return blocks.filter(({ rows }) => rows.length >= MIN_SIDE);
}

/** The text without the marks of a quoted reply. Those are also arrows, so a doubt is put to the player. */
function unquoted(text: string): string {
  const lines = allLinesOf(text);
  const isPartOfBoard = (line = ''): boolean => isSureRow(line);
  const quotation = blocksOf(lines, (line) => QUOTE_MARK.test(line)).find(
    ({ at, rows }) => !isPartOfBoard(lines[at - 1]) && !isPartOfBoard(lines[at + rows.length]),
  );
  if (!quotation) return text;
  const { at, rows } = quotation;
  const inside = rows.map((line) => line.replace(QUOTE_MARK, ''));
  const isSpaced = rows.every((line) => /^\s*>( |$)/.test(line));
  if (!isSpaced && lines.slice(0, at).some(isFence)) return text;
  const hasWords = inside.some((line) => isFence(line) || !isRow(line));
  if (!hasWords && !(isSpaced && inside.join().includes(FLOOR)))
    throw new BadInput(
      'Is this level quoted? Remove the > before each row, or write a . for each space and put ``` above and below.',
    );
  // The words around a quotation are the reply, and so no name.
  return inside.some(isSureRow) ? unquoted(inside.join('\n')) : text;
}

const IN_QUOTES = /^\s*["'`\u2018\u201c](?!`)([^]*\n[^]*[^`])["'`\u2019\u201d]\s*$/;

/** Mail often puts a blank line after every line. No board has a blank row after each of its rows. */
function singleSpaced(lines: Lines): Lines {
  const rows = [...lines.keys()].filter((at) => isSureRow(lines[at]!));
  const isSpaced = rows.slice(1).every((at, count) => at === rows[count]! + 2 && !lines[at - 1]);
  return rows.length >= MIN_SIDE && isSpaced ? lines.filter(Boolean) : lines;
}

/** A row without the words that share its line, as in `Sam: #####`. The next row gives its width. */
function bareRow(line: string, at: number, lines: Lines): string {
  if (hasOnlyGlyphs(line) || isFence(line)) return line;
  const widths = [lines[at - 1], lines[at + 1]].flatMap((row) =>
    row && isSureRow(row) ? row.length : [],
  );
  const words = line.split(' ');
  const isWholeRow = (word = ''): boolean =>
    word.includes(WALL) && isSureRow(word) && widths.includes(word.length);
  return [words[0], words.at(-1)].find(isWholeRow) ?? line;
}

/** Undoes what mail and chat do to the lines of a board. Other text comes back as it is. */
function unwrapped(text: string): string {
  const lines = allLinesOf(IN_QUOTES.exec(text)?.[1] ?? text);
  const cleaned = singleSpaced(lines).map(bareRow).join('\n');
  return cleaned === allLinesOf(text).join('\n') ? text : cleaned;
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

/** Refuses what the reader would only find many small faults with. */
function checkKind(lines: Lines): void {
  const text = lines.join('\n');
  if (isJson(text))
    throw new BadInput('This is JSON, not a level. An exported file goes to Import, in Settings.');
  const boards = blocksOf(lines, (line) => line !== '' && isRow(line));
  const count = boards.filter(({ rows }) => rows.join().includes(HEAD)).length;
  if (count > 1) throw new BadInput(`This text has ${count} levels. Paste one at a time.`);
  const drawn = lines.filter((line) => (line.match(OTHER_WALLS)?.length ?? 0) >= 2);
  if (boards.length === 0 && drawn.length >= 3 && !RUN_LINK.test(text))
    throw new BadInput(`Walls are written ${WALL}, and this maze has other signs for them.`);
}

/** The last row that way from a sure one. A doubtful line is a row if it fits an open edge exactly. */
function edgeFrom(lines: Lines, at: number, way: 1 | -1): number {
  const [row, next = ''] = [lines[at]!, lines[at + way]];
  const fits = isDoubtful(next) && hasOnlyGlyphs(next) && next.length === row.length;
  return fits && !isMostlyWall(row) ? edgeFrom(lines, at + way, way) : at;
}

/** The board with the line above it, if that is short enough for a name. */
function withoutChat(lines: Lines): Lines {
  const first = edgeFrom(lines, lines.findIndex(isSureRow), -1);
  const last = edgeFrom(lines, lines.findLastIndex(isSureRow), 1);
  const top = lines.findLastIndex((line, at) => at < first && !isRow(line)) + 1;
  // Under a row that is mostly wall, a few signs such as `...` or `<3` are a remark.
  const isRemark = (line: string): boolean =>
    isMostlyWall(lines[last]!)
      ? !isRow(line) || /^[^@$#]+$/.test(line)
      : isUnderline(line) || !(isRow(line) || hasSpacesForFloor(line));
  const below = lines.findIndex((line, at) => at > last && isRemark(line));
  const rows = lines.slice(top, below < 0 ? undefined : below);
  const heading = lines[top - (isUnderline(lines[top - 1]) ? 2 : 1)] ?? '';
  const name = nameIn(heading);
  if (heading && isName(heading) && [...name].length <= MAX_NAME) return [heading, ...rows];
  // With nothing above it, the reader would take a row that is mostly plates or gates for the name.
  const [topRow = '', nextRow = ''] = rows.filter(Boolean);
  const isMistaken = isName(topRow) && hasOnlyGlyphs(topRow) && topRow.length === nextRow.length;
  return isMistaken ? ['name=', ...rows] : rows;
}

function levelInLink(message: string): string {
  const run = runIn(message);
  if (run.game !== info.id) throw new BadInput('This link has no level of Maze in it.');
  return run.level ?? writeBoard(maze.start(run.options, run.seed).maze.level);
}

/** The text of the level in a message. Text that holds nothing else comes back as it is. */
export function levelTextIn(pasted: string): string {
  const text = unwrapped(unquoted(pasted));
  const lines = linesOf(text);
  checkKind(lines);
  if (nsnakeParts(lines)) return text;
  if (lines.filter(isSureRow).length < 2) return RUN_LINK.test(text) ? levelInLink(text) : text;
  const level = withoutChat(lines);
  const isAllLevel = level.filter(Boolean).join('\n') === lines.filter(Boolean).join('\n');
  return isAllLevel ? text : level.join('\n');
}
