// Level text as people really send it.
import { expect, test } from 'vitest';
import { levelTextIn } from '../../src/games/maze/pasted-level';
import { LEVELS } from '../../src/games/maze/rules/game';
import { readLevel } from '../../src/games/maze/rules/level';
import { chatText, readBoard, writeBoard } from '../../src/games/maze/rules/text';
import links from '../fixtures/links-2-full.json';

const BOARD = '####.####\n#3......#\n#.A#.##.#\n..#$<..5.\n#.####A.#\n#...@o2.#\n####.####';
const LEVEL = `Café corner\n${BOARD}`;
const COPIED = chatText(readBoard(LEVEL));
/** Each of its rows begins with what could be the mark of a quotation. */
const BELTS = '>....\n>o@.$\n>....\n>....\n>....';

const quoted = (text, mark = '> ') => text.replace(/^/gm, mark);
const pasted = (text) => writeBoard(readLevel(levelTextIn(text)));

test.each(
  Object.entries({
    'after a greeting': `Try this one!\n${LEVEL}`,
    'between remarks': `[12:01] Sam:\nwait......\nTry this one!\n\n${LEVEL}\n\nhave fun\n...`,
    quoted: quoted(LEVEL),
    'with a blank line after each line': LEVEL.replaceAll('\n', '\n\n'),
    'above a remark of three dots': `${LEVEL}\n...`,
    'above a heart': `${LEVEL}\n<3`,
    'in quotation marks': `"${LEVEL}"`,
    'in curly quotation marks': `“${LEVEL}”`,
    'with words after its last row': `${LEVEL} good luck`,
    'quoted twice': quoted(quoted(LEVEL)),
    'quoted without a space': quoted(LEVEL, '>'),
    'quoted in a reply': `On Monday Sam wrote:\n${quoted(`Try this one!\n\n${LEVEL}`)}\nToo hard`,
    'quoted with spaces for floor': quoted(LEVEL.replaceAll('.', ' ')),
    'copied from the editor, in a message': `Look:\n${COPIED}\nGood luck`,
    'copied from the editor and quoted': quoted(COPIED),
    'beside a broken link': `${LEVEL}\nhttps://example.org/#/replay/2-maze`,
  }),
)('a level %s is that level', (_, text) => {
  expect(pasted(text)).toBe(LEVEL);
});

test('a board without a name is found in a quotation and after a long remark', () => {
  expect(pasted(`Sam wrote:\n${quoted(BOARD)}`)).toBe(BOARD);
  expect(pasted(`${'Here is the one that I told you about. '.repeat(2)}\n${BOARD}`)).toBe(BOARD);
});

test('words before the first row are left out', () => {
  expect(pasted(`Sam: ${BOARD}`)).toBe(BOARD);
});

test('arrows down the left side are not taken for a quotation', () => {
  expect(pasted(chatText(readBoard(BELTS)))).toBe(BELTS);
  expect(pasted(quoted(chatText(readBoard(BELTS))))).toBe(BELTS);
  expect(pasted(`#####\n${BELTS}`)).toBe(`#####\n${BELTS}`);
});

test("the app's own Share message gives the level in its link", () => {
  const ofMaze = links.filter(({ game }) => game === 'maze');
  const texts = ofMaze.map(({ message }) => levelTextIn(message));
  const isBuiltIn = (text) => LEVELS.some((level) => level.text === text);
  expect(new Set(texts.map(isBuiltIn))).toEqual(new Set([true, false]));
  for (const [at, text] of texts.entries())
    expect(ofMaze[at].message).toContain(readLevel(text).name);
});

test.each([
  [quoted(BOARD, '>'), 'Is this level quoted?'],
  [quoted(BOARD.replaceAll('.', ' ')), 'Is this level quoted?'],
  ['+---+---+\n| @     |\n+   +---+\n|     $ |\n+---+---+', 'Walls are written #'],
  ['┌───┐\n│@  │\n│ ─ │\n│  $│\n└───┘', 'Walls are written #'],
  [LEVEL.replaceAll('#', '█'), 'Walls are written #'],
  [BOARD.replaceAll('#', '⬛'), 'Walls are written #'],
  [JSON.stringify({ name: 'One', rows: BOARD.split('\n') }, null, 1), 'This is JSON'],
  [JSON.stringify(BOARD.split('\n')), 'This is JSON'],
  [`${LEVEL}\n\n${LEVEL}\n${LEVEL}`, 'This text has 3 levels'],
  [`${BOARD}\n\n${BOARD}`, 'This text has 2 levels'],
  [`${COPIED}\nand\n${COPIED}`, 'This text has 2 levels'],
  [links.find(({ game }) => game === 'maze').message.slice(0, -3), 'cut short'],
  [links.find(({ game }) => game !== 'maze').message, 'no level of Maze'],
  [`Hi\n${LEVEL}\n#xxxxxxx#`, 'At row 7, column 1: "x" is an unknown glyph'],
  [`Hi\n${LEVEL.replace('..#$<..5.', 'what')}`, 'At row 3, column 0: "w" is an unknown glyph'],
])('what is no level gets one message that names the cause (%#)', (text, cause) => {
  expect(() => pasted(text)).toThrow(cause);
});

const GATED = 'Gate\n#######\n#o@=%$#\n#=%=%=#\n#.....#\n#######';
/** Its edges are open, and its first and last rows could be lines in a message. */
const PLATED = '=====\no@=%$\n%=%=%\n.....\n=====';

test.each(
  Object.entries({
    'as it is': GATED,
    'between lines of its own width': `=======\n${GATED}\n=======`,
    'in a message with lines in it': `News\n=====\nTry it\n\n${GATED}\n\nBye\n==========\n%%%%%`,
    'under an underlined name': GATED.replace('\n', '\n=======\n'),
    'above an arrow and a share': `${GATED}\n====>\n99%`,
    quoted: quoted(GATED),
    'with a blank line after each line': GATED.replaceAll('\n', '\n\n'),
  }),
)('a level with gates %s is that level', (_, text) => {
  expect(pasted(text)).toBe(GATED);
});

test('a row of plates is a row where it fits an open edge, and a line of another width is not', () => {
  const level = `name=\n${PLATED}`;
  expect(pasted(PLATED)).toBe(level);
  expect(pasted(chatText(readBoard(level)))).toBe(level);
  expect(pasted(`=========\n${PLATED}\n=========`)).toBe(level);
  expect(pasted(`Mine\n${PLATED}\n99%`)).toBe(`Mine\n${PLATED}`);
});

test('a last row of plates that has lost its trailing spaces stays a row', () => {
  expect(pasted('#####\no@=%$\n\n.....\n  =')).toBe('#####\no@=%$\n.....\n.....\n..=..');
});

test('a top row that is mostly gates is no name, while 99% is one', () => {
  const board = '#%=%#\n#o@$#\n#...#\n#...#\n#...#\n#####';
  expect(pasted(board)).toBe(`name=\n${board}`);
  expect(pasted(`99%\n${BOARD}`)).toBe(`99%\n${BOARD}`);
});

test('a line between two levels does not join them', () => {
  expect(() => pasted(`${BOARD}\n=========\n${BOARD}`)).toThrow('This text has 2 levels');
});
