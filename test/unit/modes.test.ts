import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newDevice } from './device';

let device, app;

beforeEach(async () => {
  app = await (device = newDevice()).openTab();
  vi.useFakeTimers({
    now: new Date(2026, 6, 5, 12),
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'],
  });
  // With this seed, as on that day, the food lies straight above the snake.
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((seeds) => seeds.fill(20260705));
});
afterEach(() => void vi.useRealTimers());

const keys = () => Object.keys(app.entries()).map((key) => key.replace(/^(best\/\w+).*/, '$1'));

async function underWay(address) {
  const visit = await app.visit(address);
  visit.loop.input(0, 0);
  vi.advanceTimersByTime(360);
  visit.loop.pause();
  return visit;
}

function finish({ loop }) {
  loop.resume();
  vi.advanceTimersByTime(10_000);
  expect(loop.phase).toBe('over');
}

test.each([
  ['#/snake', ['run/snake/own'], ['best/snake', 'history/snake'], 10],
  [
    '#/snake?seed=20260705',
    ['daily/snake/2026-07-05', 'run/snake/challenge'],
    ['history/snake', 'daily/snake/2026-07-05'],
    undefined,
  ],
  [
    '#/snake?daily=2026-07-05',
    ['daily/snake/2026-07-05', 'run/snake/daily'],
    ['history/snake', 'daily/snake/2026-07-05', 'day-best/snake'],
    10,
  ],
])('%s keeps its run and its result in their own places', async (address, during, after, best) => {
  const visit = await underWay(address);
  expect(keys()).toEqual(during);
  expect((await app.visit(address)).run).toEqual(visit.run);
  finish(visit);
  expect([keys(), visit.best && visit.best.score]).toEqual([['ended/snake', ...after], best]);
});

test("the computer's run is marked, and nothing of it is kept", async () => {
  const visit = await app.visit('#/snake?autopilot=on');
  visit.loop.start();
  vi.advanceTimersByTime(5000);
  expect([visit.run.help, visit.run.steps > 20, keys()]).toEqual(['computer', true, []]);
});

test.each([
  ['#/snake', true],
  ['#/snake?seed=1', true],
  ['#/snake?seed=1&beat=20', false],
  ['#/snake?daily=2026-07-05', false],
])('whether %s offers options: %s', async (address, offers) => {
  expect((await app.visit(address)).mode.choices !== null).toBe(offers);
});

test('a run that does not fit the address, or is not wanted, is left in its slot', async () => {
  const { run } = await underWay('#/snake');
  for (const visit of [
    await app.visit('#/snake?size=small'),
    await app.visit('#/snake', { afresh: true }),
  ]) {
    expect([visit.run.steps, visit.replaces.run, visit.isIdle]).toEqual([0, run, false]);
  }
});

test('chosen options go into the address, and into the next run', async () => {
  const visit = await app.visit('#/snake?seed=3');
  visit.changeTo(visit.mode.choices.modeWith({ size: 'large', pace: 'fast' }));
  expect(visit.mode.address).toBe('#/snake?seed=3&size=large&pace=fast');
  expect(visit.run.options).toEqual({ size: 'large', pace: 'fast' });
});

test('an end screen comes back from its snapshot, and is not counted again', async () => {
  const visit = await underWay('#/snake');
  finish(visit);
  const stored = { ...device.storage };
  const again = await app.visit('#/snake', {
    snapshot: { openedOn: visit.openedOn, ending: visit.ending },
  });
  expect([again.loop.phase, again.ending.isNewBest]).toEqual(['over', true]);
  expect({ ...device.storage }).toEqual(stored);
});

test('a save whose moves run past the end is set aside', async () => {
  const { run } = await underWay('#/snake');
  const data = { score: 0, run: { ...run, idle: 99, steps: 100 } };
  app.writeText('run/snake/own', JSON.stringify({ format: 1, data }));
  expect((await app.visit('#/snake')).run.steps).toBe(0);
  expect(Object.keys(device.storage).join()).toContain('damaged/run/snake/own');
});

test('a write says whether it lasted', () => {
  expect(app.changeSettings({ pad: true })).toBe(true);
  device.storage.fill();
  expect([app.changeSettings({ pad: false }), app.settings().pad]).toEqual([false, false]);
});

test('a score of 0 sets no record', async () => {
  const visit = await app.visit('#/snake');
  visit.loop.input(0, 2);
  finish(visit);
  expect([keys(), visit.ending.isNewBest]).toEqual([['ended/snake', 'history/snake'], false]);
});

test('a future day spends its first try, and adds nothing to the streak', async () => {
  const early = await underWay('#/snake?daily=2026-07-06');
  finish(early);
  vi.setSystemTime(new Date(2026, 6, 6, 12));
  expect([app.dayResult('snake', '2026-07-06').firstId, app.daysPlayed().size]).toEqual([
    early.id,
    0,
  ]);
});

test('each daily keeps its own run, and the eight saved last are kept', async () => {
  const days = Array.from({ length: 9 }, (_, at) => `#/snake?daily=2026-06-0${at + 1}`);
  for (const day of days) await underWay(day);
  const steps = [];
  for (const day of days) steps.push((await app.visit(day)).run.steps);
  expect(steps).toEqual([0, 2, 2, 2, 2, 2, 2, 2, 2]);
});

test('a match waits between its rounds, apart from a game against the computer', async () => {
  const computer = await underWay('#/duel?rival=easy');
  const match = await app.visit('#/duel?rival=friend&size=small');
  match.loop.input(0, 0);
  match.loop.input(1, 0);
  // Green steps into Blue's column, and they meet there.
  for (const turn of [0, 3, 0]) match.loop.input(0, turn);
  match.loop.input(1, 2);
  vi.advanceTimersByTime(10_000);
  expect(match.tally.reduce((sum, count) => sum + count)).toBe(1);

  const reopened = await app.visit('#/duel?rival=friend&size=large');
  expect([reopened.tally, reopened.loop.phase, reopened.replaces]).toEqual([
    match.tally,
    'ready',
    undefined,
  ]);
  expect((await app.visit('#/duel?rival=easy')).run).toEqual(computer.run);
  reopened.newGame();
  expect([reopened.tally, reopened.replaces.tally]).toEqual([[0, 0, 0], match.tally]);
});

test('reading damaged data writes nothing, and writing over it sets it aside', async () => {
  device.storage['ascii-arcade/settings'] = 'junk';
  expect([app.settings().pad, { ...device.storage }]).toEqual([
    false,
    { 'ascii-arcade/settings': 'junk' },
  ]);
  app.changeSettings({ pad: true });
  expect([app.settings().pad, Object.values(device.storage)]).toEqual([
    true,
    expect.arrayContaining(['junk']),
  ]);
});

test('a run that was exported midway and then finished stays finished', async () => {
  const visit = await underWay('#/snake');
  const midway = app.exportAll().text;
  finish(visit);
  expect(await app.load(midway)).toBe('Nothing new in this file.');
  expect(keys()).toEqual(['ended/snake', 'best/snake', 'history/snake']);
});

test('passing the best is told once, at that moment, and the end is a triumph', async () => {
  const heardIn = async (address) => {
    const visit = await app.visit(address, { afresh: true });
    const heard = [];
    app.eventsWithFeats(visit).subscribe((events) => heard.push(...events.map(({ kind }) => kind)));
    visit.loop.input(0, 0);
    vi.advanceTimersByTime(10_000);
    return heard;
  };
  // A first run has no best to pass, and an equal score passes nothing.
  expect(await heardIn('#/snake')).toEqual(['move', 'meal', 'crash', 'triumph']);
  expect(await heardIn('#/snake')).toEqual(['move', 'meal', 'crash']);
  expect(await heardIn('#/snake?seed=20260705&beat=5')).toEqual([
    'move',
    'meal',
    'best',
    'crash',
    'triumph',
  ]);
});
