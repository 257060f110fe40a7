// What becomes of levels when files go from one device to another.
import { afterEach, expect, test, vi } from 'vitest';
import { newDevice } from './device';

const BOARD = '#####\n#o@$#\n#...#\n#...#\n#####';
const named = (name) => `${name}\n${BOARD}`;

afterEach(() => void vi.useRealTimers());

/** Calling a device makes it the one in use, and gives its app. */
async function devices(count) {
  const all = [];
  for (let made = 0; made < count; made++) {
    const device = newDevice();
    const app = await device.openTab();
    all.push(() => {
      device.use();
      return app;
    });
  }
  return all;
}

function carry(from, to) {
  const { text } = from().exportAll();
  return to().load(text);
}

const namesOn = (device) =>
  device()
    .allDrafts()
    .map(({ text }) => text.split('\n')[0])
    .sort();

/** A draft `one` that both devices have. */
async function sharing() {
  const [a, b] = await devices(2);
  a().saveDraft('one', named('Old'));
  await carry(a, b);
  return [a, b];
}

async function exchange(a, b) {
  for (let round = 0; round < 2; round++) {
    await carry(b, a);
    await carry(a, b);
  }
}

async function play(device, id, ways) {
  const visit = await device().visit(`#/maze?draft=${id}&pace=turns`);
  for (const way of ways) visit.loop.input(0, way);
}

test('a level that one device renamed is that level on both, even if its clock is behind', async () => {
  const [a, b] = await sharing();
  vi.setSystemTime('2001-01-01');
  a().saveDraft('one', named('New'));
  await exchange(a, b);
  expect([namesOn(a), namesOn(b)]).toEqual([['New'], ['New']]);
  expect(b().draft('one').read().text).toBe(named('New'));
});

test('so it is after a thousand strokes, which take no more room than one', async () => {
  const [a, b] = await sharing();
  for (let stroke = 1; stroke <= 1000; stroke++) a().saveDraft('one', named(`No. ${stroke}`));
  await exchange(a, b);
  expect(namesOn(b)).toEqual(['No. 1000']);
  expect(b().draft('one').read().past).toHaveLength(1);
});

test('a level that both changed is two, each at the address that it had', async () => {
  const [a, b] = await sharing();
  a().saveDraft('one', named('Mine'));
  b().saveDraft('one', named('Yours'));
  await exchange(a, b);
  a().saveDraft('one', named('Mine too'));
  await exchange(a, b);
  for (const device of [a, b]) expect(namesOn(device)).toEqual(['Mine too', 'Yours']);
  expect([a, b].map((device) => device().draft('one').read().text)).toEqual([
    named('Mine too'),
    named('Yours'),
  ]);
});

test('a best run and a saved run outlast a new name from elsewhere', async () => {
  const [a, b] = await sharing();
  await play(b, 'one', [1]);
  await play(b, 'one', [2]);
  a().saveDraft('one', named('New'));
  await exchange(a, b);
  for (const device of [a, b]) {
    const app = device();
    expect(app.bestOnLevel(app.draft('one').read().text).run).toMatchObject({
      level: named('New'),
    });
    expect((await app.visit('#/maze?draft=one&pace=turns')).run.steps).toBe(1);
  }
});

test('an older file brings back neither a deleted level nor a way to its saved run, and no file deletes one', async () => {
  const [a, b] = await sharing();
  await play(b, 'one', [2]);
  const waysBack = (device) =>
    device()
      .waitingRuns('maze')
      .flatMap((save) => device().wayBack(save) ?? []);
  a().removeDraft('one');
  expect(await carry(b, a)).toContain('Left out 1 level that was deleted on this device.');
  expect([namesOn(a), waysBack(a), waysBack(b).length]).toEqual([[], [], 1]);
  expect(await carry(a, b)).toBe('Nothing new in this file.');
  expect(namesOn(b)).toEqual(['Old']);
});

test('a deleted level comes back if it was changed elsewhere', async () => {
  const [a, b] = await sharing();
  a().removeDraft('one');
  b().saveDraft('one', named('New'));
  await carry(a, b);
  await carry(b, a);
  expect([namesOn(a), namesOn(b)]).toEqual([['New'], ['New']]);
});

test("a friend's level is one, if kept twice, or on two devices and renamed on one", async () => {
  const [a, b] = await devices(2);
  for (const device of [a, a, b]) device().keep(named('From Sam'));
  expect(namesOn(a)).toEqual(['From Sam']);
  a().saveDraft(a().draftWith(BOARD), named('Hard'));
  await exchange(a, b);
  expect([namesOn(a), namesOn(b)]).toEqual([['Hard'], ['Hard']]);
  expect(b().isFromFriend(b().draftWith(BOARD))).toBe(true);
});

test('a draft that a wrong clock dated ahead does not stay first in the list', async () => {
  const [a] = await devices(1);
  vi.setSystemTime('2031-01-01');
  a().saveDraft('ahead', named('Ahead'));
  vi.setSystemTime('2026-01-01');
  a().saveDraft('now', named('Now'));
  expect(a().allDrafts()[0].id).toBe('now');
});

test('the record of deletions is bounded, and keeps the latest', async () => {
  const [a, b] = await sharing();
  for (let count = 0; count < 520; count++) {
    a().saveDraft('other', named('Other'));
    a().removeDraft('other');
  }
  a().removeDraft('one');
  await carry(b, a);
  expect([namesOn(a), a().deletedRevisions().length]).toEqual([[], 500]);
});
