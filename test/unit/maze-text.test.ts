import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from '../../src/core/bad-input';
import { decodeRun, encodeRun } from '../../src/core/links/links';
import { newRun } from '../../src/core/run';
import { EMPTY_ROOM, lineOf, paint, resize } from '../../src/games/maze/editor/edits';
import { levelTextIn } from '../../src/games/maze/pasted-level';
import { GLYPHS } from '../../src/games/snakes/rules/glyphs';
import { maze } from '../../src/games/maze/rules/game';
import { readLevel } from '../../src/games/maze/rules/level';
import { chatText, readBoard, writeBoard } from '../../src/games/maze/rules/text';
import { RULEBOOK } from './helpers';

const BOARD = '####.####\n#3......#\n#.A#.##.#\n..#$<..5.\n#.####A.#\n#...@o2.#\n####.####';
const CLEAN = `Café corner\n${BOARD}`;
const SPACED = CLEAN.replaceAll('.', ' ');
const indented = (text, by) => text.replace(/^/gm, by);

test.each(
  Object.entries({
    'spaces for floor': SPACED,
    'Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
    'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
    'a byte-order mark': `\ufeff${CLEAN}`,
    'blank lines': `\n \nCafé corner\n\n${BOARD}\n\n\n`,
    'a code fence': `\`\`\`text\n${CLEAN}\n\`\`\``,
    'a fence under the name': `Café corner\n~~~\n${BOARD}\n~~~\n`,
    'a fence on the same lines': `\`\`\`${CLEAN}\`\`\``,
    'chat around its fence': `try this!\n\`\`\`\n${CLEAN}\n\`\`\`\nhave fun`,
    'an indent': indented(SPACED, '    '),
    'an indent of tabs': indented(CLEAN, '\t'),
    'trailing spaces added': SPACED.replace(/$/gm, '   '),
    'trailing spaces lost': SPACED.replace(/ +$/gm, ''),
    'no-break spaces': SPACED.replaceAll(' ', '\u00a0'),
    'three dots made one sign': CLEAN.replaceAll('...', '…'),
    'a decomposed accent': CLEAN.normalize('NFD'),
    'the form of nSnake': `; by someone@example.org\nname=Café corner\nauthor=x\n\nstart\n${BOARD.replaceAll('.', ' ')}\n; the @ is the head\nend\n`,
  }),
)('a level with %s is the same level', (_, text) => {
  expect(writeBoard(readLevel(text))).toBe(CLEAN);
  expect(writeBoard(readLevel(levelTextIn(text)))).toBe(CLEAN);
});

test.each([
  [BOARD.replace('5', 'x'), 'At row 3, column 7: "x" is an unknown glyph'],
  [BOARD.replace('####.', '##x#.'), 'At row 0, column 2: "x" is an unknown glyph'],
  [BOARD.replace('5', '🐍'), 'At row 3, column 7: "🐍" is an unknown glyph'],
  [BOARD.replace('@', '.'), 'There is no head'],
  [BOARD.replace('3', '@'), 'At row 5, column 4: a second head'],
  [BOARD.replace('3', '$'), 'At row 3, column 3: a second exit'],
  [BOARD.replace('A', '.'), 'At row 4, column 6: the portal A has no twin'],
  [BOARD.replace('3', 'A'), 'At row 4, column 6: a third portal A'],
  [BOARD.replace('@o2', '@.o'), 'At row 5, column 6: the tail is not beside the head'],
  [
    BOARD.replace('<', '>').replace('.A#', '.A#').replace('#$', '#$').replace('.##.#\n', '###.#\n'),
    'the exit cannot be reached',
  ],
  ['#####\n#o@.#\n#####\n#.7.#\n#####', 'At row 3, column 2: the food 7 cannot be reached'],
  ['#####\n#o@.#\n#####\n#...#\n#####', 'needs room to go round'],
  ['#####\n#@.$#\n#####\n#####\n#####', 'At row 1, column 2: the tail lies in the only way out'],
  ['######\n#$.@.#\n######\n######\n######', 'At row 1, column 2: the tail lies here, in the way'],
  ['####\n#o@#\n####', 'The board is 4 wide and 3 high: it must be at least 5 x 5'],
  [`${'#'.repeat(81)}\n${BOARD}`, 'the limit is 80 x 40'],
  [BOARD + '\n#'.repeat(34), 'the limit is 80 x 40'],
  [BOARD + ' '.repeat(20_000), 'the limit is 20,000 characters'],
  [`${'n'.repeat(41)}\n${BOARD}`, 'the limit is 40 characters'],
  ['', 'This text has no board'],
])('a bad level is refused with its cause (%#)', (text, message) => {
  expect(() => readLevel(text)).toThrow(message);
});

const names = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 8 }),
  fc.constantFrom('', 'ABBA', '...', '#1', 'start', 'end', 'name=x', '```', '; no', '<b>&amp;</b>'),
);
const changes = (glyph) => fc.array(fc.tuple(fc.nat(120), glyph), { maxLength: 12 });
const sketches = fc.tuple(names, changes(fc.constantFrom(...GLYPHS))).map(([name, strokes]) =>
  strokes.reduce((sketch, [cell, glyph]) => paint(sketch, cell, glyph), {
    ...readBoard(`name=${name.replace(/\s/g, ' ')}\n${EMPTY_ROOM}`),
  }),
);

test('any text is a level that can be played, or one of our own errors', () => {
  const altered = changes(fc.string({ unit: 'binary', maxLength: 2 })).map((edits) =>
    edits.reduce((text, [at, piece]) => text.slice(0, at) + piece + text.slice(at + 1), EMPTY_ROOM),
  );
  let played = 0;
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), altered, sketches.map(writeBoard)),
      (text) => {
        try {
          let state = maze.start({ level: '1', pace: 'fast' }, 1, text);
          for (let step = 0; step < 20 && !maze.outcome(state); step++)
            state = maze.step(state, [(step >> 2) % 4]).state;
          played++;
        } catch (error) {
          if (!(error instanceof BadInput)) throw error;
        }
      },
    ),
    { numRuns: 1000 },
  );
  expect(played).toBeGreaterThan(50);
});

test('text, link and back give the same level', () => {
  fc.assert(
    fc.property(sketches, (sketch) => {
      const run = { ...newRun(maze, { level: '1', pace: 'turns' }, 0), level: writeBoard(sketch) };
      expect(readBoard(decodeRun(RULEBOOK, encodeRun(maze, run)).run.level)).toEqual(sketch);
    }),
    { numRuns: 300 },
  );
});

test('any name that can be typed comes back as that name, stored or copied', () => {
  const awkward = fc.constantFrom(
    ...['…', '.', '#', '@', 'o', 'Oh', ' ', '\u00a0', '\u200b', '\u200f', '\t', '\u0301', '\u0338'],
    ...[
      '```',
      '~~~',
      'name=',
      ';',
      '>',
      '> ',
      'start',
      'end',
      '+--',
      '#/replay/1',
      '"',
      '👩‍👧',
      '\u0958',
    ],
  );
  const typed = fc
    .string({
      unit: fc.oneof(
        { arbitrary: awkward, weight: 4 },
        fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
      ),
      maxLength: 8,
    })
    .map((name) => name.slice(0, 40).trim());
  fc.assert(
    fc.property(typed, sketches, (name, board) => {
      const sketch = { ...board, name };
      expect(readBoard(writeBoard(sketch))).toEqual(sketch);
      expect(readBoard(levelTextIn(chatText(sketch)))).toEqual(sketch);
    }),
    {
      seed: 1,
      numRuns: 3000,
      examples: [
        ['Oh…', readBoard(BOARD)],
        ['…'.repeat(40), readBoard(BOARD)],
      ],
    },
  );
});

test('a draft that was stored with the name Oh… on a line of its own has that name', () => {
  expect(readLevel(`Oh…\n${BOARD}`).name).toBe('Oh…');
});

function throughLink(level) {
  const run = { ...newRun(maze, { level: '1', pace: 'turns' }, 0), level };
  return readBoard(decodeRun(RULEBOOK, encodeRun(maze, run)).run.level);
}

test.each(['99%', '100%', '%', '=', '=====', '1=1', 'A=B', '=^.^=', '<=>', '5 % 3 = 2'])(
  'the first line %s is a name, as it was before plates and gates',
  (name) => {
    const text = `${name}\n${BOARD}`;
    const sketch = { ...readBoard(BOARD), name };
    expect(readBoard(text)).toEqual(sketch);
    expect(writeBoard(sketch)).toBe(text);
    expect(throughLink(text)).toEqual(sketch);
  },
);

test.each(['=====', '%%%%%', '=%=%=', '#=%=#', '##=##', '9%9%9', '..%..'])(
  'a board with no name keeps its top row %s, in text, chat and a link',
  (top) => {
    const sketch = { name: '', columns: 5, cells: [...`${top}.o@..=...1..........`] };
    expect(readBoard(writeBoard(sketch))).toEqual(sketch);
    expect(readBoard(chatText(sketch))).toEqual(sketch);
    expect(throughLink(writeBoard(sketch))).toEqual(sketch);
  },
);

test('a 15 x 19 level with a run of 150 steps fits in 700 characters', () => {
  const rows = ['#AABBCCDD<>^v$#', '#o@123456789..#', ...Array(17).fill('#.#.#.#.#.#.#.#')];
  const level = ['The Long And Winding Road To My Own Door', ...rows].join('\n');
  const moves = { moves: 'AB'.repeat(75), steps: 150 };
  const run = { ...newRun(maze, { level: '1', pace: 'turns' }, 0), level, ...moves };
  const link = `https://someone.github.io/ascii-arcade/#/replay/${encodeRun(maze, run)}`;
  expect(link.length).toBeLessThanOrEqual(700);
});

test('painting moves what stands once, and the nearer of two portals', () => {
  const strokes = [
    [12, '$'],
    [13, 'A'],
    [108, 'A'],
    [107, 'A'],
    [30, '@'],
  ];
  const { cells } = strokes.reduce(
    (now, [cell, glyph]) => paint(now, cell, glyph),
    readBoard(EMPTY_ROOM),
  );
  const marks = [...cells.entries()].filter(([, glyph]) => !'#.'.includes(glyph));
  expect(marks).toEqual([
    [12, '$'],
    [13, 'A'],
    [30, '@'],
    [107, 'A'],
  ]);
  expect(lineOf(readBoard(EMPTY_ROOM), 12, 15)).toEqual([13, 14, 15]);
});

test('resizing keeps the far walls, and stops at the limits', () => {
  const small = readBoard('#####\n#o@.#\n#...#\n#..1#\n#####');
  const grown = resize(resize(small, 'columns', 1), 'rows', 1);
  expect(writeBoard(grown)).toBe('######\n#o@..#\n#....#\n#..1.#\n#....#\n######');
  expect(resize(resize(grown, 'rows', -1), 'columns', -1)).toEqual(small);
  expect(resize(small, 'rows', -1)).toBe(small);
  const wide = readBoard('######\n#o@.1#\n#....#\n#....#\n######');
  expect(writeBoard(resize(wide, 'columns', -1))).toContain('#o@1#');
});
