import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from '../../src/core/bad-input';
import { today } from '../../src/data/day';
import { snake } from '../../src/games/snake/rules';
import { addressOf, runPageOf, readAddress, readGameQuery } from '../../src/play/address';
import { runs } from './helpers';

const read = (address, game = snake) => readGameQuery(game.id, readAddress(address).query);

test('an address gives back what it was made from', () => {
  const target = fc.option(fc.nat(), { nil: undefined });
  fc.assert(
    fc.property(
      runs,
      target,
      fc.boolean(),
      ({ game, run: { options, seed } }, target, autopilot) => {
        const query = { options, seed, target, autopilot, version: 1 };
        expect(read(addressOf(game.id, query), game)).toEqual(query);
      },
    ),
  );
});

test.each([
  ['#/snake', { autopilot: false }],
  ['#/snake?utm_source=chat', { autopilot: false }],
  [
    '#/SNAKE/?Size=Small/',
    { options: { size: 'small', pace: 'normal', shape: 'square', rooms: 'off' }, autopilot: false },
  ],
  ['#/snake?daily=2028-02-29', { daily: '2028-02-29' }],
  ['#/snake?daily=today', { daily: today() }],
])('%s is understood', (address, query) => {
  expect([readAddress(address).page, read(address)]).toEqual(['snake', { ...query, version: 1 }]);
});

test.each([
  ['size=huge', 'There is no size "huge"'],
  ['beat=many', 'The beat "many" is not a whole number'],
  ['daily=2026-02-30', 'is not a date'],
  ['daily=2026-02-03&size=small', 'takes no other option, but this has "size"'],
  ['autopilot=yes', 'Choose from: on, off'],
])('%s is refused with its cause', (query, cause) => {
  expect(() => read(`#/snake?${query}`)).toThrow(cause);
});

test('any text is read, or refused in our own words', () => {
  const names = fc.constantFrom('seed', 'beat', 'daily', 'size', 'autopilot');
  fc.assert(
    fc.property(names, fc.string({ unit: 'binary' }), (name, value) => {
      try {
        expect(read(`#/snake?${name}=${value}`)).toBeTypeOf('object');
      } catch (error) {
        expect(error).toBeInstanceOf(BadInput);
      }
    }),
  );
});

test('a replay is told from a page with a like name', () => {
  const addresses = ['#/replay/1', '#REPLAY/1', '#%2Freplay%2F1', '#/replays', '#/snake?replay'];
  expect(addresses.map((address) => runPageOf(address) === 'replay')).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
