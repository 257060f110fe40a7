// A code is found by its own shape, whatever is around it.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atOnce } from '../../src/core/at-once';
import { codeWith } from '../../src/core/links/links';
import { PIECE } from '../../src/core/links/unwrapping';
import { linksIn } from '../../src/play/pasted';
import { range } from './helpers';
import { fixture } from './releases';

const CODE = '1-snake-1-01-7-0-A3D2-1mcc8qn';
const SITE = 'https://example.org/arcade/';
const REPLAY = `#/replay/${CODE}`;
const CODES_BY_FORMAT = range(4).map((at) => fixture(`links-${at + 1}`).map(({ code }) => code));
const WEEK = CODES_BY_FORMAT[3][0];

function read(text) {
  const { addresses, faults } = atOnce(linksIn(text));
  return { addresses, faults: faults.map(({ message }) => message) };
}
const only = (address) => ({ addresses: [address], faults: [] });

const hex = (number, digits) => number.toString(16).padStart(digits, '0');
const unicodeEscape = (character) => `\\u${hex(character.charCodeAt(0), 4)}`;
const redirect = (text) => `https://out.test/?to=${encodeURIComponent(text)}&from=chat`;
const json = (text) => JSON.stringify({ text }).replaceAll('/', '\\/');
const quoted = (text) => text.replace(/^/gm, '> ');

/** Puts something after every so many characters of a line. After a `=`, a break would be mail's own. */
const every = (count, put) => (text) =>
  text.replace(new RegExp(`.{${count - 1}}=*[^=\\r\\n](?=.)`, 'g'), `$&${put}`);

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '/': '&#x2F;' };
const html = (text) =>
  text
    .replace(/[&<>"/]|[^\0-~]/g, (one) => ENTITIES[one] ?? `&#${one.charCodeAt(0)};`)
    .replace(/\r?\n/g, '<br>');

const quotedPrintable = (text) =>
  text
    .replace(/=|[^\0-~]| $/gm, (one) =>
      [...Buffer.from(one)].map((byte) => `=${hex(byte, 2).toUpperCase()}`).join(''),
    )
    .replace(/(?:=..|[^=\r\n]){60}(?=.)/g, '$&=\r\n');

/** Each way in which a text is changed, with its variants. */
const CHANGES = {
  wrap: fc
    .tuple(fc.integer({ min: 1, max: 100 }), fc.constantFrom('\n', '\r\n'))
    .map((how) => every(...how)),
  quote: fc.constant(quoted),
  percent: fc.constantFrom(redirect, (text) => redirect(text).replaceAll('-', '%2D')),
  redirect: fc.constant(redirect),
  json: fc.constantFrom(json, (text) => json(text).replace(/[<>&#=-]|[^\0-~]/g, unicodeEscape)),
  html: fc.constant(html),
  mail: fc.constant(quotedPrintable),
  markdown: fc.constant((text) => `[${text}](${text})`),
  invisible: fc
    .tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom(...'\u200b\u200e\u2060\ufeff\u00ad'))
    .map((how) => every(...how)),
};

const journeys = fc
  .tuple(fc.record(CHANGES), fc.shuffledSubarray(Object.keys(CHANGES)))
  .map(([changes, order]) =>
    Object.assign((text) => order.reduce((now, name) => changes[name](now), text), {
      toString: () => order.join(', '),
    }),
  );
const codes = fc.oneof(...CODES_BY_FORMAT.map((all) => fc.constantFrom(...all)));
const pages = fc.constantFrom('replay', 'practice', 'race');
const messageWith = (address) => `Ana: 8 of 9 stars\n${SITE}${address} Beat that!`;

describe('under any mix of wrapping, quoting and escaping', () => {
  test('a code of each format is found', () => {
    fc.assert(
      fc.property(codes, pages, journeys, (code, page, send) => {
        const address = `#/${page}/${code}`;
        expect(read(send(messageWith(address)))).toEqual(only(address));
      }),
      { numRuns: 500 },
    );
  });

  test('a code with a letter that is changed, dropped or added is refused', () => {
    const letters = fc.constantFrom(...'az047AZ-');
    const slips = fc.oneof(fc.tuple(letters, fc.constantFrom(0, 1)), fc.constant(['', 1] as const));
    fc.assert(
      fc.property(codes, fc.nat(), slips, journeys, (code, place, [put, dropped], send) => {
        const at = place % code.length;
        const changed = code.slice(0, at) + put + code.slice(at + dropped);
        fc.pre(!changed.includes(code));
        const { addresses, faults } = read(send(messageWith(`#/replay/${changed}`)));
        expect([addresses, faults[0]]).toEqual([
          [],
          expect.stringContaining('cut short or changed'),
        ]);
      }),
      { numRuns: 300 },
    );
  });

  test.each([
    ['nothing', ' '],
    ['letters', 'x'],
  ])('a code is found where two pieces of a long text meet, after %s', (_, filler) => {
    fc.assert(
      fc.property(codes, journeys, fc.nat(), (code, send, place) => {
        const text = send(messageWith(`#/race/${code}`));
        const before = filler.repeat(PIECE - (place % Math.min(text.length, PIECE)));
        expect(read(before + text)).toEqual(only(`#/race/${code}`));
      }),
      { numRuns: 150 },
    );
  });
});

test.each([
  [`#/race/${CODE}`, (text) => redirect(json(every(9, '\n')(redirect(text))))],
  [`#/race/${CODE}`, (text) => text],
  ['#/snake?seed=7&beat=20', redirect],
])('%s is found wherever in it a piece ends (%#)', (address, send) => {
  const text = send(SITE + address);
  for (const at of range(text.length))
    expect(read('x'.repeat(PIECE - at) + text), `${at}`).toEqual(only(address));
});

test.each([
  ['with escaped slashes', json],
  ['in JSON inside JSON', (link) => json(json(every(70, '\n')(link)))],
  ['in a redirect inside a redirect', (link) => redirect(redirect(link))],
  ['wrapped at 70 columns and quoted twice', (link) => quoted(quoted(every(70, '\n')(link)))],
  ['with <wbr> in it', every(20, '<wbr>')],
  ['with <br /> in it, in JSON', (link) => json(every(20, '<br />')(link))],
  ['with a named invisible character in it', every(20, '&ZeroWidthSpace;')],
  ['in the lines of a mail in HTML', (link) => quotedPrintable(every(9, '</div><div>')(link))],
  [
    'whose escaped <br> has invisible characters in it',
    (link) => json(every(21, '\u200b')(redirect(html(every(5, '\n')(link))))),
  ],
  ['as its own text in Markdown', (link) => `[${link}](${link})`],
])('a link %s is read', (_, send) => {
  expect(read(send(`${SITE}#/replay/${WEEK}`))).toEqual(only(`#/replay/${WEEK}`));
});

test.each([
  [`no replay sorry, try ${SITE}#/snake?seed=7&beat=20`, '#/snake?seed=7&beat=20'],
  [`${SITE}#/maze?daily=2027-01-04`, '#/maze?daily=2027-01-04'],
  [
    quotedPrintable(`Try this one: ${SITE}#/snake?seed=2027&beat=20 \n`),
    '#/snake?seed=2027&beat=20',
  ],
  [html(`${SITE}#/snake?seed=7&beat=20`), '#/snake?seed=7&beat=20'],
  [json(`${SITE}#/bird`), '#/bird'],
  [`(${SITE}#/feast?seed=1).`, '#/feast?seed=1'],
  [`#1 again! ${SITE}${REPLAY} beat that`, REPLAY],
  [encodeURIComponent(SITE + REPLAY), REPLAY],
  [`try ${SITE}#/practice/${CODE}!`, `#/practice/${CODE}`],
  [` ${CODE}\n`, REPLAY],
  [`1. ${CODE}`, REPLAY],
  [`what a race ${CODE}`, REPLAY],
  [`2-day trip! Good race, 2-nil. I practice 10-min a day. ${SITE}${REPLAY}`, REPLAY],
])('one sound link and no fault is found in "%s"', (message, address) => {
  expect(read(message)).toEqual(only(address));
});

test.each([
  [`${SITE}#/replay/1-snake-1-01 oops: ${SITE}${REPLAY}`, REPLAY, 'cut short'],
  [`${SITE}#/snake?seed=x, I mean ${SITE}#/snake?seed=3`, '#/snake?seed=3', 'The seed "x"'],
])('a sound link is found beside a faulty one in "%s"', (message, address, cause) => {
  expect(read(message)).toEqual({ addresses: [address], faults: [expect.stringContaining(cause)] });
});

test.each([
  [SITE + REPLAY.slice(0, -3), 'cut short'],
  [`${SITE}#/replay/4`, 'cut short'],
  [CODE.slice(0, -3), 'cut short'],
  [`${SITE}#/snake?size=huge`, 'There is no size "huge"'],
])('the faulty link in "%s" is refused with its cause', (message, cause) => {
  expect(read(message)).toEqual({ addresses: [], faults: [expect.stringContaining(cause)] });
});

test.each(['hello', '#'.repeat(300_000), 'https://news.test/race/2-laps'])(
  'other text has neither links nor faults (%#)',
  (text) => expect(read(text)).toEqual({ addresses: [], faults: [] }),
);

test('the links of later days come first, and then those that are later in the text', () => {
  const weekOn = (date, id) =>
    `#/replay/${codeWith(`4-maze-${date.toString(36)}-I-${id.repeat(8)}-R-A0-Z`)}`;
  const links = [
    '#/flappy',
    weekOn(20270105, 'a'),
    REPLAY,
    weekOn(20270104, 'b'),
    weekOn(20270105, 'c'),
    '#/snake',
  ];
  expect(read(links.join(' ')).addresses).toEqual([4, 1, 3, 2, 5, 0].map((at) => links[at]));
});

test('a text of 5 MB is read to its end, and a longer one is refused before any of it is read', () => {
  expect(read(REPLAY.padStart(5 * 2 ** 20, 'word '))).toEqual(only(REPLAY));
  expect(() => linksIn('x'.repeat(5_300_000)).next()).toThrow('the limit is 5 MB');
});
