// What becomes of the things that earlier releases kept and this one does not, and how they are moved.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { movesFor } from '../tools/dailies';
import { newDevice } from './device';
import { fixture, storageOf, TODAY, WAYS } from './releases';

const storage = storageOf('3-full');
const linkTo = (what) => fixture('links-3-full').find((link) => link.what.startsWith(what)).address;
const raceOn = (what) => linkTo(what).replace('replay', 'race');
const oldEntry = (key, data) => ({ [`ascii-arcade/${key}`]: JSON.stringify({ format: 1, data }) });
const oldData = (key) => JSON.parse(storage[`ascii-arcade/${key}`]).data;

beforeEach(() => void vi.setSystemTime(`${TODAY}T12:00`));
afterEach(() => void vi.useRealTimers());

async function play(app, address, moves) {
  const visit = await app.visit(address);
  visit.loop.resume();
  for (const move of moves.slice(visit.run.steps)) visit.loop.input(0, move);
  return visit;
}

const ownPoints = (app, monday) => app.standings([app.PLAYER], monday)[0].total;

describe.each(Object.keys(WAYS))('from version 1.2.0, as %s', (way) => {
  let app;
  beforeEach(async () => void (app = await WAYS[way]('3-full')));

  test("a first try of today is the day's result so far, and a better finish takes its place", async () => {
    const today = () => app.dayRecord('maze', TODAY);
    expect(today()).toMatchObject({
      best: { score: 33 },
      dayResult: { score: 39, par: 33, points: 2, seconds: undefined },
    });
    await play(app, `#/maze?daily=${TODAY}`, movesFor('maze', TODAY, 'par'));
    expect(today().dayResult).toMatchObject({ score: 33, points: 3, seconds: expect.any(Number) });
    expect(ownPoints(app, '2027-01-11')).toBe(10);
  });

  test("a first try that is under way goes on to be the day's result", async () => {
    const { run } = await play(
      app,
      `#/feathers?daily=${TODAY}`,
      movesFor('feathers', TODAY, 'par'),
    );
    expect(app.dayRecord('feathers', TODAY).dayResult).toMatchObject({ run: app.runText(run) });
  });

  test('a day that is over keeps the points and the first try that it had, whatever is played there', async () => {
    const day = '2027-01-07';
    await play(app, `#/feathers?daily=${day}`, movesFor('feathers', day, 'par'));
    expect(app.dayRecord('feathers', day)).toMatchObject({
      best: { score: 11, par: 11 },
      dayResult: { points: 0 },
      firstTry: { score: 2 },
    });
    expect(ownPoints(app, '2027-01-04')).toBe(17);
  });

  test("the player's week can still be shared, and gives a friend the same points", async () => {
    const monday = '2026-12-28';
    const results = app.dayRunsOf(app.ownWeek(monday), monday);
    const code = app.weekCodeOf({ sender: app.me(), ...results[0], results });
    const friend = await newDevice().openTab();
    friend.addFriend(friend.senderOf(code));
    const [{ member, total }] = friend.standings(friend.members(), monday);
    expect([member.friend.ids, member.name, total]).toEqual([['a0z1mxvt'], 'Ana', 28]);
  });

  test('friends keep their names and routes, and one who was removed stays so', async () => {
    expect(app.members().map(({ name }) => name)).toEqual(['You', 'Benji', 'Zoë', '美咲']);
    expect(app.storeIfKnown(app.senderOf(app.linkIn(linkTo('Dov')).code))).toBe('stranger');
    expect(app.storeIfKnown(app.senderOf(app.linkIn(linkTo("Ben's full")).code))).toBe('known');
    const routes = app.friendsRuns(app.dailySetup('maze', '2027-01-11'), '2027-01-11');
    expect(routes.map(({ run }) => run.steps)).toEqual([22, 22, 26]);
  });

  test('a drawn level and a seed keep their bests', async () => {
    for (const address of ['#/maze?draft=mypor4ao4mg5d0&pace=fast', raceOn("Ana's drawn level")])
      expect((await app.visit(address)).best).toMatchObject({ score: 18, run: { steps: 18 } });
    expect((await app.visit('#/maze?seed=7&level=gate')).best).toEqual({ score: 45, par: 45 });
  });

  test("a friend's level that was raced keeps its best, whether it was kept or not", async () => {
    expect((await app.visit(raceOn("Zoë's drawn level"))).best.score).toBe(11);
    expect((await app.visit('#/maze?draft=myposj80zuf1v4')).best.score).toBe(19);
    const { level } = app.runIn(linkTo("Zoë's drawn level"));
    app.keep(level);
    expect(app.bestOnLevel(level).score).toBe(11);
  });
});

test.each([
  ['3-full', TODAY, 'AADA', 'ABA'],
  ['3-week', '2027-01-03', 'A', 'B'],
])('the sketch in the storage %s becomes flaps of its run', async (name, day, flown, sketched) => {
  const app = await WAYS.storage(name);
  const sketchKeys = () => Object.keys(localStorage).filter((key) => key.includes('/sketch/'));
  const saves = app.waitingRuns('feathers');
  const { id } = saves.find(({ run }) => run.moves === flown && app.courseOf(run).day === day);
  expect(sketchKeys()).toHaveLength(1);
  const visit = await app.visit(`#/feathers?daily=${day}`);
  expect([visit.id, visit.run.moves]).toEqual([id, flown + sketched]);
  expect([sketchKeys(), app.waitingRuns('feathers').length]).toEqual([[], saves.length]);
});

test('a week with a friend has the table that it had', async () => {
  const app = await WAYS.storage('3-week');
  const table = app.standings(app.members(), '2026-12-28');
  expect(table.map(({ member, total }) => [member.name, total])).toEqual([
    ['Zoë', 42],
    ['You', 9],
  ]);
});

test("version 1.1.0 had no weeks, and its first try of today is the day's result all the same", async () => {
  vi.setSystemTime('2026-12-24T12:00');
  const app = await WAYS.storage('2-full');
  expect(app.dayRecord('feathers', '2026-12-24').dayResult).toMatchObject({ score: 9, points: 2 });
});

test.each([
  ['a route that was seen', oldEntry('days/maze/2027-01', { 13: [0, true, 'a', null, 's'] })],
  ['an end with help', oldEntry('days/maze/2027-01', { 13: [0, true, 'a', null, 'h'] })],
])("%s has closed the day's result", async (_, texts) => {
  const app = await newDevice(texts).openTab();
  expect((await app.visit(`#/maze?daily=${TODAY}`)).verdict.dayState).toBe('closed');
});

test.each(['1-full', '2-full', '3-full'])(
  'once the storage %s is migrated, a start writes nothing',
  async (name) => {
    const device = newDevice(storageOf(name));
    await device.startUp();
    const migrated = { ...device.storage };
    await device.startUp();
    expect({ ...device.storage }).toEqual(migrated);
    expect(
      Object.keys(migrated).filter((key) =>
        /^ascii-arcade\/(run|days?|daily|day-best|tried|me|friend|history|damaged)(\/|$)/.test(key),
      ),
    ).toEqual([]);
  },
);

test.each(['1-full', '2-full', '3-full'])(
  'all of the storage %s, written again, changes nothing',
  async (name) => {
    const device = newDevice(storageOf(name));
    const before = (await device.startUp()).entries();
    Object.assign(device.storage, storageOf(name));
    expect((await device.startUp()).entries()).toEqual(before);
  },
);

test('reading writes nothing, and a storage that takes no writes is left whole and still read', async () => {
  const expected = (await WAYS.storage('3-full')).entries();
  const device = newDevice(storage);
  const app = await device.openTab({ migrates: false });
  app.entries();
  expect({ ...device.storage }).toEqual(storage);
  Object.defineProperty(device.storage, 'setItem', {
    value: () => {
      throw new Error('Storage is blocked');
    },
  });
  app.migrate();
  expect([{ ...device.storage }, app.entries()]).toEqual([storage, expected]);
});

test('a damaged entry is set aside, and the others are moved', async () => {
  const device = newDevice({ ...storage, 'ascii-arcade/days/snake/2027-01': 'junk' });
  const app = await device.startUp();
  expect(Object.keys(device.storage).filter((key) => device.storage[key] === 'junk')).toEqual([
    expect.stringContaining('damaged/days/snake/2027-01'),
  ]);
  expect([ownPoints(app, '2026-12-28'), app.waitingRuns('snake').length]).toEqual([28, 4]);
});

test('what a tab of version 1.2.0 writes after the migration is merged at the next start', async () => {
  const device = newDevice(storage);
  let app = await device.startUp();
  await play(app, `#/maze?daily=${TODAY}`, movesFor('maze', TODAY, 'par'));
  const finished = await play(app, '#/bird', Array(99).fill(0));

  const level = oldData('run/maze/own');
  Object.assign(
    device.storage,
    oldEntry('me', oldData('me')),
    oldEntry('days/snake/2027-01', { 12: [300, true, 'a', 300] }),
    oldEntry('run/maze/own', {
      ...level,
      score: 6,
      run: { ...level.run, moves: 'BBBBBB', steps: 6 },
    }),
    oldEntry('run/bird/own', oldData('run/bird/own')),
  );
  app = await device.startUp();
  expect(app.needsMigration()).toBe(false);
  expect(['09', '12'].map((day) => app.dayRecord('snake', `2027-01-${day}`).best.score)).toEqual([
    100, 300,
  ]);
  expect(app.dayRecord('maze', TODAY).dayResult.points).toBe(3);
  expect((await app.visit('#/maze?level=3&pace=turns')).run.steps).toBe(6);
  expect([finished.id, (await app.visit('#/bird')).run.steps]).toEqual([
    oldData('run/bird/own').id,
    0,
  ]);
});

describe('a level of format 2', () => {
  const [puzzles, puzzlesFile] = [storageOf('2-puzzles'), fixture('export-2-puzzles')];

  test('that was changed on two devices is kept as two, however often it is imported', async () => {
    const app = await newDevice(puzzles).openTab();
    const changed = JSON.stringify(puzzlesFile).replace('#o@.x.#', '#o@.1.#');
    expect(await app.load(changed)).toBe('Added 1 level.');
    expect(await app.load(changed)).toBe('Nothing new in this file.');
    expect(JSON.stringify(app.entries())).toMatch(/^(?=.*#o@\.x)(?=.*#o@\.1)/);
  });

  test('whose best run was made under another name stays one level', async () => {
    const file = structuredClone(puzzlesFile);
    const { run } = file.entries['levels/maze/mine'].best;
    run.level = run.level.replace('Café', 'Inn');
    const app = await newDevice(puzzles).openTab();
    const before = app.allDrafts();
    expect(await app.load(JSON.stringify(file))).toBe('Nothing new in this file.');
    expect(app.allDrafts()).toEqual(before);
  });

  test('that was renamed or deleted here stays so when its old file is imported', async () => {
    const app = await newDevice(puzzles).openTab();
    app.saveDraft('mine', app.draft('mine').read().text.replace('Café', 'Inn'));
    app.removeDraft('broken');
    const before = app.allDrafts();
    expect(await app.load(JSON.stringify(puzzlesFile))).toBe(
      'Nothing new in this file. Left out 1 level that was deleted on this device.',
    );
    expect(app.allDrafts()).toEqual(before);
  });

  test('that is past the limit has its file refused', async () => {
    const long = JSON.stringify(puzzlesFile).replace('#o@.x.#', '.'.repeat(20_001));
    await expect((await newDevice().openTab()).load(long)).rejects.toThrow('20,000 characters');
  });
});
