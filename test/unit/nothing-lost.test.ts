// Two devices with two tabs each, used clumsily. No record or game count is lost or doubled.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newDevice } from './device';

const ADDRESSES = { snake: '#/snake', duel: '#/duel?rival=easy&size=small' };
const RECORDS_KEPT = 5;

beforeEach(() => {
  vi.useFakeTimers({ now: 0, toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'] });
  // The food lies straight above the snake, so that every run of Snake sets a record.
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((seeds) => seeds.fill(20260705));
});
afterEach(() => void vi.useRealTimers());

/**
 * A device, and the runs that it should have counted, by game. One that ended on a full storage is
 * only `possible`: it is stored if there is room again before its tab closes.
 */
const newModel = () => ({
  ...newDevice(),
  isFull: false,
  tabs: [],
  certain: { snake: new Set(), duel: new Set() },
  possible: { snake: new Set(), duel: new Set() },
});

async function tabOf(device, index) {
  device.use();
  return (device.tabs[index] ??= { app: await device.openTab(), visits: {} });
}

async function play(device, tab, game, ms, notices) {
  const { app, visits } = await tabOf(device, tab);
  const visit = (visits[game] ??= await app.visit(ADDRESSES[game]));
  // A tab in the background may miss what the other has done.
  if (notices) await visit.catchUp();
  if (visit.loop.phase === 'over') visit.playAgain();
  visit.loop.resume();
  visit.loop.input(0, 0);
  vi.advanceTimersByTime(ms);
  visit.loop.pause();
  if (visit.loop.phase !== 'over') return;
  device.possible[game].add(visit.id);
  if (!device.isFull) device.certain[game].add(visit.id);
}

async function carry(from, to, tab) {
  const { text } = (await tabOf(from, tab)).app.exportAll();
  const { app } = await tabOf(to, tab);
  const report = await app.load(text).catch((error) => error);
  if (report instanceof Error) return expect(to.isFull).toBe(true);
  for (const kind of ['certain', 'possible'])
    for (const game in ADDRESSES) from[kind][game].forEach((id) => to[kind][game].add(id));
}

const ACTIONS = {
  play: (device, { tab, game, flag }) => play(device, tab, game, 400, flag),
  finish: (device, { tab, game, flag }) => play(device, tab, game, 600_000, flag),
  reload: (device, { tab }) => delete device.tabs[tab],
  fill: (device, { flag }) => device.storage.fill((device.isFull = flag)),
  carry: (device, { tab }, other) => carry(device, other, tab),
};

/** What Records would show. */
function counted(device, app) {
  device.use();
  return {
    snake: [...app.recordLists('snake').values()].flat().length,
    played: app.gamesPlayed('snake'),
    duel: app.tallyAgainst(app.latestInfo('duel'), 'easy').reduce((sum, count) => sum + count),
  };
}

const action = fc.record({
  kind: fc.constantFrom('play', 'play', 'finish', 'finish', 'reload', 'fill', 'carry'),
  on: fc.nat(1),
  tab: fc.nat(1),
  game: fc.constantFrom('snake', 'duel'),
  flag: fc.boolean(),
});

test('whatever is done in whatever order', { timeout: 120_000 }, async () => {
  // It never writes, so all that it reads is on disk.
  const witness = await newDevice().openTab();
  const holds = async (actions) => {
    const devices = [newModel(), newModel()];
    for (const one of actions) {
      await ACTIONS[one.kind](devices[one.on], one, devices[1 - one.on]);
      for (const device of devices) {
        const { snake, duel, played } = counted(device, witness);
        const { certain, possible } = device;
        expect(played).toBeGreaterThanOrEqual(certain.snake.size);
        expect(played).toBeLessThanOrEqual(possible.snake.size);
        expect(duel).toBeGreaterThanOrEqual(certain.duel.size);
        expect(duel).toBeLessThanOrEqual(possible.duel.size);
        expect(snake).toBeGreaterThanOrEqual(Math.min(RECORDS_KEPT, certain.snake.size));
        expect(snake).toBeLessThanOrEqual(Math.min(RECORDS_KEPT, possible.snake.size));
      }
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(action, { minLength: 30, maxLength: 40 }), holds), {
    seed: 1,
    numRuns: 15,
  });
});

test('3 games on one device and 2 on another make 5, however often they are carried', async () => {
  const [first, second] = [newModel(), newModel()];
  for (const device of [first, first, first, second, second])
    await play(device, 0, 'duel', 600_000);
  for (const [from, to] of [
    [second, first],
    [second, first],
    [first, second],
    [second, first],
  ]) {
    await carry(from, to, 0);
    expect(counted(to, to.tabs[0].app).duel).toBe(5);
  }
});
