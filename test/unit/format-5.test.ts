// What format 5 added: an order of friends, boards of other shapes, Rooms and Gauntlet.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { newDevice } from './device';
import { fixture, storageOf, WAYS } from './releases';

const MONDAY = '2027-04-05';
const { entries } = fixture('export-5');

beforeAll(() => void vi.setSystemTime(`${MONDAY}T18:00`));
afterAll(() => void vi.useRealTimers());

/** The entry of the file under a prefix whose run has these options. */
const entryWith = (prefix, options) =>
  Object.entries(entries).find(
    ([key, { run }]) =>
      key.startsWith(prefix) &&
      Object.entries(options).every(([name, value]) => run.options[name] === value),
  )[1];

test('storage and a file of format 5 hold the same, and a start writes nothing', async () => {
  const exported = (app) => JSON.parse(app.exportAll().text).entries;
  const device = newDevice(storageOf('5'));
  const app = await device.startUp();
  expect([exported(app), app.currentNotices()]).toEqual([entries, []]);
  expect({ ...device.storage }).toEqual(storageOf('5'));
  expect(await app.load(JSON.stringify(fixture('export-5')))).toBe('Nothing new in this file.');
  const imported = await WAYS.file('5');
  expect([exported(imported), imported.currentNotices()]).toEqual([entries, []]);
});

describe.each(Object.keys(WAYS))('format 5, as %s', (way) => {
  let app;
  beforeAll(async () => void (app = await WAYS[way]('5')));

  test('has a player with two ids, the results of both, and a name in Burmese with a flag', () => {
    expect([app.me().name, app.me().ids.length]).toEqual(['သီရိ 🇲🇲', 2]);
    const rows = app.standings(app.members(), MONDAY);
    expect(rows.map(({ member, total, seconds }) => [member.name, total, seconds])).toEqual([
      ['You', 5, 130],
      ['Zoë', 3, 70],
      ['Bo', 2, 55],
    ]);
  });

  test('has the friends in the order of adding, which is not that of their ids', () => {
    const [first, second] = app.friends();
    expect([first.name, second.name, first.ids[0] > second.ids[0]]).toEqual(['Zoë', 'Bo', true]);
  });

  describe.each([
    ['a tall Snake', 'snake', '?rooms=off', { shape: 'tall', rooms: 'off' }],
    ['Rooms', 'snake', '', { shape: 'tall', rooms: 'on' }],
    ['Gauntlet', 'bird', '', { gauntlet: 'on' }],
  ])('has of %s', (_, game, query, options) => {
    test('the saved run', async () => {
      const { run, score } = entryWith(`saved/${game}/`, options);
      const visit = await app.visit(`#/${game}${query}`);
      expect(visit.run).toEqual(run);
      expect(visit.loop.frame).toMatchObject({ phase: 'paused', score });
    });

    test('the record, which plays to its score', async () => {
      const record = entryWith(`best/${game}/`, options);
      expect((await app.visit(`#/${game}${query}`)).best).toEqual(record);
      const { game: rules, state } = await app.playThrough(app.engines[game], record.run);
      expect([rules.score(state), rules.outcome(state)?.winner]).toEqual([record.score, null]);
    });
  });
});

test.each(fixture('links-5'))(
  'the link of $what gives its score, and is written as it was',
  async (link) => {
    const app = await newDevice().openTab();
    const { what, code } = link;
    const { run, sender } = app.linkIn(`#/replay/${code}`);
    const { game, state } = await app.playThrough(app.engines[run.game], run);
    const [score, outcome] = [game.score(state), game.outcome(state)];
    expect({ what, code, sender, run, score, outcome }).toEqual(link);
    expect(app.codeOf(link.run, link.sender)).toBe(code);
  },
);
