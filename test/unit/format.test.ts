// The present format of storage, files and links, and the gate that guards a later one.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { FORMAT } from '../../src/data/store';
import { VERSIONS } from '../../src/games/catalog';
import { newDevice } from './device';
import { fixture, asReadToday, storageOf, WAYS } from './releases';

const [MONDAY, TUESDAY, WEDNESDAY] = ['2027-03-08', '2027-03-09', '2027-03-10'];
const GATE = 'ascii-arcade/format';
const LINKS = fixture('links-4');

beforeAll(() => void vi.setSystemTime(`${WEDNESDAY}T18:00`));
afterAll(() => void vi.useRealTimers());

test('no game, rules version, option or value is added unless the format is raised', () => {
  // The fixture of format 5 calls a variant a way. Neither word is ever stored.
  const released = JSON.stringify(fixture(`options-${FORMAT}`)).replaceAll('"way":', '"variant":');
  expect(
    VERSIONS.map(({ id, version, options }) => ({ id, version, options })),
    'An earlier release would set such runs aside as damaged. Raise FORMAT, and add a fixture for it.',
  ).toEqual(JSON.parse(released));
});

describe('the gate', () => {
  test('is set by the first write, and by a migration', async () => {
    const [empty, old] = [newDevice(), newDevice(storageOf('3-week'))];
    const app = await empty.startUp();
    expect({ ...empty.storage }).toEqual({});
    app.changeSettings({ pad: true });
    await old.startUp();
    expect([empty.storage[GATE], old.storage[GATE]]).toEqual([`${FORMAT}`, `${FORMAT}`]);
  });

  test('leaves a later format as it is, whatever is in it and whatever the player does', async () => {
    const later = {
      ...storageOf('4'),
      [GATE]: `${FORMAT + 1}`,
      'ascii-arcade/settings': '{"format":1,"data":{"theme":"sepia"}}',
      'ascii-arcade/results/maze/2027-03': 'another layout',
      'ascii-arcade/daily/snake/2026-07-01': '{"format":1,"data":{"best":10,"onTheDay":true}}',
    };
    const device = newDevice(later);
    const app = await device.startUp();
    const visit = await app.visit('#/feathers?level=5');
    for (const flap of [1, 2, 0, 0]) visit.loop.input(0, flap);
    expect([visit.ending.isStored, app.changeSettings({ pad: true })]).toEqual([false, false]);
    app.removeDraft('hall');
    await expect(app.load(JSON.stringify(fixture('export-2')))).rejects.toThrow();
    expect({ ...device.storage }).toEqual(later);
    expect(app.currentNotices()).toEqual([expect.stringContaining('from a newer release')]);
  });

  test('stops a tab that was open when a later release raised it', async () => {
    const device = newDevice(storageOf('4'));
    const app = await device.startUp();
    expect(app.changeSettings({ pad: true })).toBe(true);
    device.storage[GATE] = `${FORMAT + 1}`;
    const before = { ...device.storage };
    expect([app.changeSettings({ pad: false }), { ...device.storage }]).toEqual([false, before]);
  });
});

test('storage and a file of format 4 hold the same, and a start writes nothing', async () => {
  const { entries } = fixture('export-4');
  // Friends of that format have no order of adding.
  for (const key in entries) if (key.startsWith('friends/')) entries[key].added = 0;
  for (const data of Object.values(entries)) if (data.run) data.run = asReadToday(data.run);
  const exported = (app) => JSON.parse(app.exportAll().text).entries;
  const device = newDevice(storageOf('4'));
  expect(exported(await device.startUp())).toEqual(entries);
  expect({ ...device.storage }).toEqual(storageOf('4'));
  const imported = await WAYS.file('4');
  expect([exported(imported), imported.currentNotices()]).toEqual([entries, []]);
});

describe.each(Object.keys(WAYS))('format 4, as %s', (way) => {
  let app;
  beforeAll(async () => void (app = await WAYS[way]('4')));

  test("has the days' results with their times, and a day that is closed", async () => {
    expect([
      app.dayRecord('feathers', MONDAY),
      app.dayRecord('maze', MONDAY),
      app.dayRecord('maze', TUESDAY),
      app.dayRecord('feathers', WEDNESDAY),
      app.dayRecord('maze', WEDNESDAY),
    ]).toMatchObject([
      { dayResult: { score: 5, par: 5, points: 3, seconds: 58 } },
      { dayResult: { score: 39, par: 23, points: 1, seconds: 130 } },
      { dayResult: { score: 25, par: 25, points: 3, seconds: 25 } },
      { dayResult: { score: 10, points: 2, seconds: 45 }, best: { score: 12 }, isClosed: true },
      { dayResult: undefined, spentMs: 25_000, isClosed: false },
    ]);
    expect(app.streakOn(WEDNESDAY, app.daysPlayed())).toBe(3);
    const { run, loop } = await app.visit(app.resultAddress('maze', TUESDAY));
    expect([run.options.pace, loop.frame.result]).toEqual(['normal', { score: 25, par: 25 }]);
  });

  test('has the table of the week, less a friend who was removed', () => {
    const rows = app.standings(app.members(), MONDAY);
    expect(rows.map(({ member, total, seconds }) => [member.name, total, seconds])).toEqual([
      ['You', 9, 258],
      ['Misaki', 8, 207],
    ]);
  });

  test('has the bests of a drawn level, a seed and a short course, and a tally', async () => {
    const bestAt = async (address) => (await app.visit(address)).best;
    expect(await bestAt('#/maze?draft=hall')).toMatchObject({ score: 3, run: { moves: 'BBB' } });
    expect(await bestAt('#/bird?seed=5')).toEqual({ score: 2 });
    expect(await bestAt('#/feathers?level=5')).toMatchObject({ score: 4, par: 4 });
    expect(app.tallyAgainst(app.latestInfo('duel'), 'easy')).toEqual([0, 1, 0]);
  });

  test.each([
    ['a new board', '#/feast', { run: { steps: 3 } }],
    ['a score to beat', '#/snake?seed=11&beat=120', { run: { steps: 3 } }],
    ['a daily', `#/maze?daily=${WEDNESDAY}`, { run: { steps: 5 } }],
    ['a drawn level', '#/maze?draft=hall&pace=turns', { run: { steps: 2 } }],
    ['a race', '#/snake?seed=7&size=small', { run: { steps: 2 }, ghosts: [{ name: 'Zoë B.' }] }],
    [
      'practice',
      '#/practice/2-feathers-1-c2go6-course-wind-H-practice-M-AA-Z-0st62ck',
      { run: { steps: 3, help: 'practice' } },
    ],
    ['a match', '#/duel?rival=friend&size=small', { tally: [0, 0, 1] }],
  ])('has the saved run of %s', async (_, address, expected) => {
    const { run, ghosts, tally } = await app.visit(address);
    expect({ run, ghosts, tally }).toMatchObject(expected);
  });
});

test.each(LINKS)('the link of $what gives what it gave, and is written as it was', async (link) => {
  const app = await newDevice().openTab();
  const { what, code } = link;
  const week = app.isWeekCode(code) ? app.senderOf(code) : undefined;
  const { run, sender } = app.linkIn(`#/replay/${code}`);
  expect({ what, code, run, sender, week }).toEqual({ ...link, run: asReadToday(link.run) });
  expect(week ? app.weekCodeOf(app.readWeekCode(code)) : app.codeOf(link.run, link.sender)).toBe(
    code,
  );
});

test("a link tells a time only for a run that is the day's result", async () => {
  const app = await newDevice().openTab();
  const times = LINKS.map(({ code }) => app.linkIn(code).seconds);
  expect(times).toEqual([95, undefined, 25, undefined]);
});
