// What a visit keeps of its runs, and where.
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

const keys = () =>
  Object.keys(app.entries()).map((key) => key.replace(/^((best|saved)\/\w+).*/, '$1'));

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

const [MONTH, SAVED, SCORES] = ['results/snake/2026-07', 'saved/snake', 'scores/snake'];

test.each([
  ['#/snake', [SAVED], ['best/snake', SCORES], 10],
  ['#/snake?seed=1', [SAVED], [SCORES, 'results/snake/seed'], 0],
  ['#/snake?seed=20260705', [MONTH, SAVED], [SCORES, MONTH], 10],
  ['#/snake?daily=2026-07-05', [MONTH, SAVED], [SCORES, MONTH], 10],
])('%s keeps its run and its result in their own places', async (address, during, after, best) => {
  const visit = await underWay(address);
  expect(keys()).toEqual(during);
  expect((await app.visit(address)).run).toEqual(visit.run);
  finish(visit);
  expect([keys(), visit.best.score]).toEqual([['ended/snake', ...after], best]);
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
  expect(Object.keys((await app.visit(address)).session.choices).length > 0).toBe(offers);
});

test('a run with other options waits beside a saved one', async () => {
  const { run } = await underWay('#/snake');
  const other = await app.visit('#/snake?size=small');
  expect([other.run.steps, other.replaces, other.isIdle]).toEqual([0, undefined, true]);
  const small = await underWay('#/snake?size=small');
  expect((await app.visit('#/snake?size=medium')).run).toEqual(run);
  expect((await app.visit('#/snake')).run).toEqual(small.run);
});

test('New game gives a saved run up, but only at its first move', async () => {
  const { run } = await underWay('#/snake');
  const visit = await app.visit('#/snake', { afresh: true });
  const saved = () => app.waitingRuns('snake').map((save) => save.run);
  expect([visit.run.steps, visit.replaces.run, visit.isIdle, saved()]).toEqual([
    0,
    run,
    false,
    [run],
  ]);
  visit.loop.input(0, 2);
  vi.advanceTimersByTime(360);
  visit.loop.pause();
  expect([visit.run.moves, saved()]).toEqual(['C', [visit.run]]);
});

test('chosen options go into the address, and into the next run', async () => {
  const visit = await app.visit('#/snake?seed=3');
  visit.changeTo(app.withOptions(visit.session, { size: 'large', pace: 'fast' }));
  expect(visit.session.address).toBe('#/snake?seed=3&size=large&pace=fast');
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
  const { run, id } = await underWay('#/snake');
  const saved = app.savedRun('snake', id);
  saved.write({ ...saved.read(), run: { ...run, idle: 99, steps: 100 } });
  expect((await app.visit('#/snake')).run.steps).toBe(0);
  expect(Object.keys(device.storage).join()).toContain(`damaged/saved/snake/${id}`);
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
  expect([keys(), visit.ending.isNewBest]).toEqual([['ended/snake', 'scores/snake'], false]);
});

test('a future day gives a best, and adds nothing to the streak', async () => {
  const early = await underWay('#/snake?daily=2026-07-06');
  finish(early);
  vi.setSystemTime(new Date(2026, 6, 6, 12));
  expect([app.bestRunOfDay('snake', '2026-07-06'), app.daysPlayed().size]).toEqual([early.run, 0]);
});

test("each daily keeps its own run, and the 30 saved last are kept, among them always today's", async () => {
  const past = Array.from({ length: 31 }, (_, at) => `2026-05-${String(at + 1).padStart(2, '0')}`);
  const days = ['2026-07-05', ...past].map((day) => `#/snake?daily=${day}`);
  for (const day of days) await underWay(day);
  const steps = [];
  for (const day of days) steps.push((await app.visit(day)).run.steps);
  expect(steps).toEqual([2, 0, 0, ...Array(29).fill(2)]);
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
  expect(keys()).toEqual(['ended/snake', 'best/snake', 'scores/snake']);
});

test('passing the best is told once, at that moment, and the end is a triumph', async () => {
  const heardIn = async (address) => {
    const visit = await app.visit(address, { afresh: true });
    const heard = [];
    app
      .eventsWithHighlights(visit)
      .subscribe((events) => heard.push(...events.map(({ kind }) => kind)));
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
