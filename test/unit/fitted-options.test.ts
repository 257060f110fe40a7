// The shape of a board is the screen's to choose: where it is named, and where it is not.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newDevice } from './device';

let app;

beforeEach(async () => {
  app = await newDevice().openTab();
  Object.assign(app, await import('../../src/ui/result-words'));
  vi.useFakeTimers({
    now: new Date(2026, 6, 5, 12),
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'],
  });
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((seeds) => seeds.fill(20260705));
});
afterEach(() => void vi.useRealTimers());

function fit(visit, shape) {
  const { session } = visit;
  const options = { ...session.start.options, shape };
  visit.changeTo(app.startingAs(session, { ...session.start, options }));
}

/** As an option's button does, after which the screen takes note of the store. */
async function choose(visit, change) {
  const options = { ...visit.run.options, ...change };
  app.chooseOptions(visit.loop.cursor.game, options);
  visit.changeTo(app.withOptions(visit.session, options));
  await visit.catchUp();
}

async function underWay(address, shape) {
  const visit = await app.visit(address);
  fit(visit, shape);
  visit.loop.input(0, 0);
  vi.advanceTimersByTime(360);
  visit.loop.pause();
  return visit;
}

async function betweenRounds() {
  const visit = await app.visit('#/duel?rival=friend&size=small');
  visit.loop.input(0, 0);
  visit.loop.input(1, 0);
  // Green steps into Blue's column, and they meet there.
  for (const turn of [0, 3, 0]) visit.loop.input(0, turn);
  visit.loop.input(1, 2);
  vi.advanceTimersByTime(10_000);
  visit.playAgain();
  expect(visit.tally).not.toEqual([0, 0, 0]);
  return visit;
}

test.each([
  ['#/snake', true, 'square'],
  ['#/feast?size=small', true, 'square'],
  ['#/duel?autopilot=on', true, 'square'],
  ['#/snake?shape=square', false, 'square'],
  ['#/snake?shape=wide', false, 'wide'],
  ['#/snake?seed=7', false, 'square'],
  ['#/snake?seed=7&shape=tall', false, 'tall'],
  ['#/snake?daily=2026-07-05', false, 'square'],
  ['#/flappy', false, undefined],
])('%s fits the screen: %s', (address, fitsScreen, shape) => {
  const session = app.openSession(address);
  expect([session.fitsScreen, session.start.options.shape]).toEqual([fitsScreen, shape]);
  expect(session.choices).not.toHaveProperty('shape');
});

test('a shape is part of a course and a link, and of no list, choice or words', async () => {
  const { run, loop } = await underWay('#/snake', 'tall');
  const square = { ...run, options: { ...run.options, shape: 'square' } };
  expect([run, square].map((one) => app.courseOf(one, true).key)).toEqual([
    '20260705&shape=tall',
    '20260705',
  ]);
  expect(app.linkIn(`#/replay/${app.codeOf(run)}`).run).toEqual(run);
  expect(app.listNameOf(run)).toBe('size=medium&pace=normal');
  expect(app.differingOptions(run, square)).toBe('');
  app.chooseOptions(loop.cursor.game, run.options);
  expect(app.entries()['options/snake']).toEqual({ size: 'medium', pace: 'normal', rooms: 'off' });
  app.addRecord({ run, score: 30, date: 1 });
  expect((await app.visit('#/snake?shape=wide')).best.score).toBe(30);
});

test.each([
  [{}, 'tall', '#/snake?size=small'],
  [{ autopilot: true }, 'tall', '#/snake?size=small&autopilot=on'],
  [{ seed: 7 }, 'tall', '#/snake?seed=7&size=small&shape=tall'],
  [{ seed: 7 }, 'square', '#/snake?seed=7&size=small'],
])('the address for %o on a %s board is %s', (asked, shape, address) => {
  expect(app.addressOf('snake', { ...asked, options: { size: 'small', shape } })).toBe(address);
});

test('a saved fresh run opens by any address that names no other shape', async () => {
  const { run, session } = await underWay('#/snake?size=small', 'tall');
  const address = app.addressOfSave(app.waitingRuns('snake')[0]);
  expect([session.address, address]).toEqual([
    '#/snake?size=small',
    '#/snake?size=small&pace=normal',
  ]);
  for (const fitting of ['#/snake', address, `${address}&shape=tall`])
    expect((await app.visit(fitting)).run).toEqual(run);
  for (const other of ['#/snake?size=large', `${address}&shape=square`])
    expect((await app.visit(other)).run.steps).toBe(0);
});

test('choosing an option keeps the shape, and does not name it', async () => {
  const visit = await app.visit('#/snake');
  fit(visit, 'tall');
  await choose(visit, { pace: 'fast' });
  expect([visit.session.address, visit.session.fitsScreen, visit.run.options.shape]).toEqual([
    '#/snake?size=medium&pace=fast',
    true,
    'tall',
  ]);
});

test('a new game that is fitted still gives up the run that was left', async () => {
  const left = await underWay('#/snake', 'tall');
  const { id } = left;
  const afresh = await app.visit('#/snake', { afresh: true });
  left.newGame();
  for (const visit of [afresh, left]) {
    fit(visit, 'wide');
    expect([visit.run.steps, visit.run.options.shape, visit.replaces.id]).toEqual([0, 'wide', id]);
  }
});

test('fitting leaves the news that the run has ended in another tab', async () => {
  const visit = await underWay('#/snake', 'tall');
  const other = await app.visit('#/snake');
  other.loop.resume();
  vi.advanceTimersByTime(20_000);
  await visit.catchUp();
  fit(visit, 'wide');
  expect(visit.hasEndedElsewhere).toBe(true);
});

test('fitting between rounds keeps the tally, and writes nothing', async () => {
  const visit = await betweenRounds();
  const [tally, stored] = [visit.tally, app.entries()];
  fit(visit, 'wide');
  expect([visit.tally, visit.run.options.shape, app.entries()]).toEqual([tally, 'wide', stored]);
});

test('a pace that is changed between rounds is there after the menu', async () => {
  const visit = await betweenRounds();
  await choose(visit, { pace: 'fast' });
  for (const address of ['#/duel', app.addressOfSave(app.waitingRuns('duel')[0])]) {
    const { run, tally } = await app.visit(address);
    expect([run.options.pace, tally]).toEqual(['fast', visit.tally]);
  }
});

test.each([
  ['keeps a match', false],
  ['after New game is 0 to 0', true],
])('going through the rivals %s', async (_, isNew) => {
  const visit = await betweenRounds();
  const { tally } = visit;
  if (isNew) visit.newGame();
  fit(visit, 'tall');
  for (const rival of ['easy', 'normal', 'hard', 'friend']) await choose(visit, { rival });
  expect(visit.tally).toEqual(isNew ? [0, 0, 0] : tally);
});
