import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runOn } from '../../src/core/run';
import { dailySetup } from '../../src/data/courses';
import { charactersOf, cleanName, labeller, MAX_NAME } from '../../src/data/friends/names';
import { codeOf, linkIn } from '../../src/play/run-links';
import { weekCodeOf } from '../../src/play/week-links';
import { newDevice } from './device';
import './helpers';

const DAY = '2027-01-04';
const FAMILY = '👨‍👩‍👧‍👦';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

test.each([
  ['Latin', 'Zoë Nguyễn'],
  ['Greek', 'Αλέξανδρος'],
  ['Cyrillic', 'Анастасия'],
  ['Arabic', 'مُحَمَّد'],
  ['Persian with a non-joiner', 'علی\u200cرضا'],
  ['Hebrew', 'שָׁלוֹם'],
  ['Devanagari', 'लक्ष्मी अनन्या'],
  ['Tamil', 'கார்த்திக்'],
  ['Sinhala with a joiner', 'ශ්\u200dරී'],
  ['Thai', 'น้ำผึ้ง'],
  ['Burmese', 'ကျော်ကျော်'],
  ['Khmer', 'ស្រីពៅ'],
  ['Tibetan', 'བསྒྲུབས'],
  ['Mongolian with a separator', 'ᠰᠠᠷ\u180eᠠ'],
  ['Japanese', '山田 太郎'],
  ['Korean', '김민준'],
  ['a joined emoji', '👩‍🚀 Mo'],
  ['the longest emoji', '👩🏽‍❤️‍💋‍👨🏿'],
  ['twelve families', FAMILY.repeat(12)],
  ['eleven characters and a flag', 'Christophe 🇫🇷'],
  ['a flag of tags', `Christophe ${SCOTLAND}`],
  ['markup', '<b>&amp;'],
])('a name in %s is kept as typed, in storage, in a file and in links', async (_, name) => {
  const app = await newDevice().openTab();
  app.setOwnName(name);
  app.ensureOwnId();
  const { text } = app.exportAll();
  newDevice().use();
  await app.load(text);
  expect(app.me().name).toBe(name);
  const run = runOn(dailySetup('maze', DAY)!);
  for (const code of [
    weekCodeOf({ sender: app.me(), day: DAY, run, results: [] }),
    codeOf(run, name),
  ])
    expect(linkIn(`#/replay/${code}).`).sender).toBe(name);
});

test.each(['a', 'é', 'कि', '🇫🇷', SCOTLAND, FAMILY])(
  'a name is cut after twelve of %s, and never inside one',
  (character) => expect(cleanName(character.repeat(13))).toBe(character.repeat(12)),
);

test('a name loses what would break a table', () => {
  expect(cleanName(' \u202eA\n\tB\u0000 ')).toBe('A B');
  expect(cleanName('\u200d\u3164 \ufe0f')).toBe('');
  expect(cleanName(`q${'\u0301'.repeat(50)}${'w'.repeat(50)}`)).toBe(
    `q${'\u0301'.repeat(15)}${'w'.repeat(11)}`,
  );
});

test('any text gives a name within the limit, which is the same at every device that it reaches', () => {
  const part = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 3 }),
    fc.constantFrom(' ', '\n', '\u200b', '\u200d', '\u202e', '\u0301', '\ud83d', '🇫', FAMILY),
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 20 }), (parts) => {
      const name = cleanName(parts.join(''));
      expect(charactersOf(name).length).toBeLessThanOrEqual(MAX_NAME);
      expect(cleanName(name)).toBe(name);
    }),
    { numRuns: 500 },
  );
});

test('namesakes are numbered after those who are there already', () => {
  const label = labeller(['You', 'Sam']);
  expect(['Sam', 'Sam (3)', 'Sam', 'You', '', ''].map((name) => label(name).name)).toEqual([
    'Sam (2)',
    'Sam (3)',
    'Sam (4)',
    'You (2)',
    'A friend',
    'A friend (2)',
  ]);
});
