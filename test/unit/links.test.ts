import fc from 'fast-check';
import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../src/core/bad-input';
import { checksum } from '../../src/core/checksum';
import { findCode } from '../../src/core/links/finding';
import { encodeRun } from '../../src/core/links/links';
import { DOWN, LEFT, RIGHT, UP } from '../../src/core/direction';
import { snake } from '../../src/games/snake/rules';
import links from '../fixtures/links-1.json';
import { decodeWithRules, play, range, runs, lastState } from './helpers';

const decode = (text) => decodeWithRules(findCode(text));
const signed = (body) => `${body}-${checksum(body)}`;
const CODE = links[0].code;
const LINK = `https://example.org/arcade/#/replay/${CODE}`;

test('every run survives the round trip, in a code that ends in a letter or digit', () => {
  fc.assert(
    fc.property(runs, fc.constantFrom(undefined, 'hint', 'computer'), ({ game, run }, help) => {
      const code = encodeRun(game, { ...run, help });
      expect(code).toMatch(/^2-[a-zA-Z0-9-]+[a-z0-9]$/);
      expect(decode(code)).toEqual({ game, run: { ...run, help } });
    }),
  );
});

test('any string decodes to a run that can be played, or gives one of our own errors', () => {
  const field = fc.stringMatching(/^[0-9a-zA-Z]{0,6}$/);
  // Chance alone never gets past the checksum, so most of these are given a right one.
  const forged = fc
    .tuple(fc.constantFrom(...links), fc.nat(6), field)
    .map(([{ code }, at, text]) => signed(code.split('-').slice(0, -1).with(at, text).join('-')));
  const anything = fc.string({ unit: 'binary' });
  let played = 0;
  fc.assert(
    fc.property(fc.oneof(anything, anything.map(signed), forged, forged), (text) => {
      try {
        const { game, run } = decode(text);
        expect(game.score(lastState(game, run))).toBeGreaterThanOrEqual(0);
        expect(decode(encodeRun(game, run)).run).toEqual(run);
        played++;
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
      }
    }),
    { numRuns: 2000 },
  );
  expect(played).toBeGreaterThan(20);
});

test.each(links)('the recorded link of $game gives its result', ({ code, ...recorded }) => {
  const { game, run } = decode(code);
  const state = lastState(game, run);
  const [score, outcome] = [game.score(state), game.outcome(state)];
  expect({ game: game.id, steps: run.steps, score, outcome }).toEqual(recorded);
  expect(decode(encodeRun(game, run))).toEqual({ game, run });
});

test('the checksum is CRC-32', () => {
  expect(parseInt(checksum(LINK), 36)).toBe(crc32(LINK));
});

test('a Snake run with 300 turns fits in 700 characters', () => {
  // Round and round a square with sides of 10, so that every turn also needs a count of steps.
  const turns = range(300).map((turn) => [UP, LEFT, DOWN, RIGHT][turn % 4]);
  const { run } = play(snake, { size: 'large' }, 0xffffffff, 3000, (_, step) => [
    step % 10 === 0 ? turns[step / 10] : null,
  ]);
  expect(run.moves.match(/[A-Z]/g)).toHaveLength(300);
  expect(LINK.replace(CODE, encodeRun(snake, run)).length).toBeLessThanOrEqual(700);
});

test.each([
  `${LINK}.`,
  `(${LINK})`,
  `<${LINK}>, beat that!`,
  `Look: ${LINK} and tell me`,
  `${LINK}/`,
  `#replay ${LINK} #replay`,
  LINK.replace(CODE, `\u200e${CODE}`),
  LINK.replace(CODE, encodeURI(`\u200b${CODE}`)),
  `${LINK}?utm_source=chat&fbclid=Ab-1`,
  `${LINK}&utm_medium=social`,
  `${LINK}%29`,
  LINK.replace('#', '?fbclid=Ab-1#'),
  LINK.replaceAll('-', '%2D'),
  LINK.replace('replay', 'REPLAY'),
  LINK.replace(/.{72}/g, '$&\r\n'),
  encodeURIComponent(LINK),
])('what a chat app does to a link does no harm (%#)', (text) => {
  expect(findCode(text)).toBe(CODE);
});

describe('a bad link names its cause', () => {
  test('cut short anywhere, or with any one character changed', () => {
    for (const at of range(CODE.length)) {
      const changed = CODE.slice(0, at) + (CODE[at] === '2' ? '3' : '2') + CODE.slice(at + 1);
      expect(() => decode(CODE.slice(0, at))).toThrow('cut short or changed');
      expect(() => decode(changed)).toThrow('cut short or changed');
    }
    expect(() => decode(CODE.toLowerCase())).toThrow('cut short or changed');
  });

  test.each([
    ['a later format', '5-whatever-comes-next', 'newer release'],
    ['later rules', '1-snake-2-11-7-0-A', 'newer release'],
    ['a new game', '1-tetris-1-x-7-0-A', 'newer release'],
    ['a new option', '1-snake-1-110-7-0-A', 'newer release'],
    ['a new value', '1-snake-1-91-7-0-A', 'newer release'],
    ['a move that the game lacks', '1-snake-1-11-7-0-Z', 'changed'],
    ['too large a seed', '1-snake-1-11-1z141z4-0-A', 'changed'],
    ['too many steps', `1-feast-1-1101-7-0-A${(1_000_000).toString(36)}`, '1,000,000 steps'],
    ['endless steps', `1-feast-1-1101-7-0-A${'z'.repeat(999)}`, '1,000,000 steps'],
    ['too long a code', `1-bird-1-x-7-0-${'A'.repeat(64_000)}`, '64 kB'],
    ['far too long a code', `1-bird-1-x-7-0-${'A'.repeat(5_000_000)}`, '64 kB'],
  ])('%s', (_, body, message) => {
    expect(() => decode(signed(body))).toThrow(message);
  });
});

test('a link just within the limits is read', () => {
  const longest = signed(`1-bird-1-x-7-0-${'A'.repeat(63_977)}`);
  expect(longest).toHaveLength(64_000);
  expect(decode(longest).run.steps).toBe(63_977);
  expect(decode(signed(`1-feast-1-1101-7-0-A${(999_999).toString(36)}`)).run.steps).toBe(1e6);
});
