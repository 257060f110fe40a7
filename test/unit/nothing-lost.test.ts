// Three devices with two tabs each, used clumsily, with kills and wrong clocks. No record, game count
// or level is lost, doubled or brought back.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newDevice } from './device';
import { LEVEL_ACTIONS, levelAction, newShelf, textsOn } from './level-model';

const ADDRESSES = { snake: '#/snake', duel: '#/duel?rival=easy&size=small' };
const RECORDS_KEPT = 5;
const YEARS = ['2026-06-15', '2031-01-01', '2001-01-01'];

beforeEach(() => {
  vi.useFakeTimers({ now: 0, toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'] });
  // The food lies straight above the snake, so that every run of Snake sets a record.
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((seeds) => seeds.fill(20260705));
});
afterEach(() => void vi.useRealTimers());

/**
 * A device, and the runs that it should have counted, by game. One that ended on a full storage is
 * only `possible`: it is stored if there is room again before its tab closes. Of two
 * devices' counts of games only the higher is carried, so `played` is the least that it may show.
 */
const newModel = () => ({
  ...newDevice(),
  isFull: false,
  tabs: [],
  clock: YEARS[0],
  shelf: newShelf(),
  played: 0,
  certain: { snake: new Set(), duel: new Set() },
  possible: { snake: new Set(), duel: new Set() },
});

async function tabOf(device, index) {
  device.use();
  vi.setSystemTime(Date.parse(device.clock) + performance.now());
  return (device.tabs[index] ??= { app: await device.startUp(), visits: {} });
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
  if (game === 'snake' && !device.isFull && !device.possible.snake.has(visit.id)) device.played++;
  device.possible[game].add(visit.id);
  if (!device.isFull) device.certain[game].add(visit.id);
}

async function carry(from, to, tab) {
  const { text } = (await tabOf(from, tab)).app.exportAll();
  const { app } = await tabOf(to, tab);
  const report = await app.load(text).catch((error) => error);
  if (report instanceof Error) return expect(to.isFull).toBe(true);
  to.played = Math.max(to.played, from.played);
  for (const kind of ['certain', 'possible'])
    for (const game in ADDRESSES) from[kind][game].forEach((id) => to[kind][game].add(id));
}

/** What may happen to a device, whatever it is used for. */
const MISHAPS = {
  reload: (device, { tab }) => delete device.tabs[tab],
  flush: (device) => device.flush(),
  async kill(device, { tab }) {
    device.storage.fill((device.isFull = false));
    device.kill();
    device.tabs = [];
    await tabOf(device, tab);
  },
  setClock: (device, { pick }) => (device.clock = YEARS[pick % YEARS.length]),
};

const where = {
  on: fc.nat(2),
  to: fc.integer({ min: 1, max: 2 }),
  tab: fc.nat(1),
  pick: fc.nat(59),
};

const ACTIONS = {
  ...MISHAPS,
  play: (device, { tab, game, flag }) => play(device, tab, game, 400, flag),
  finish: (device, { tab, game, flag }) => play(device, tab, game, 600_000, flag),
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
  kind: fc.constantFrom(
    'play',
    'play',
    'finish',
    'finish',
    'finish',
    'fill',
    'carry',
    'carry',
    ...Object.keys(MISHAPS),
  ),
  ...where,
  game: fc.constantFrom('snake', 'duel'),
  flag: fc.boolean(),
});

test('records and counts, whatever is done in whatever order', { timeout: 120_000 }, async () => {
  // It never writes, so all that it reads is on disk.
  const witness = await newDevice().openTab();
  const holds = async (actions) => {
    const devices = [newModel(), newModel(), newModel()];
    for (const one of actions) {
      await ACTIONS[one.kind](devices[one.on], one, devices[(one.on + one.to) % 3]);
      for (const device of devices) {
        const { snake, duel, played } = counted(device, witness);
        const { certain, possible } = device;
        expect(played).toBeGreaterThanOrEqual(device.played);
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

test('levels, whatever is done in whatever order', { timeout: 120_000 }, async () => {
  const witness = await newDevice().openTab();
  const mishap = fc.record({ kind: fc.constantFrom(...Object.keys(MISHAPS)) });
  const step = fc.tuple(fc.oneof({ arbitrary: levelAction, weight: 12 }, mishap), fc.record(where));
  const holds = async (steps) => {
    const devices = [newModel(), newModel(), newModel()];
    const files = [];
    for (const [{ kind }, one] of steps) {
      const device = devices[one.on];
      if (kind in MISHAPS) await MISHAPS[kind](device, one);
      else
        await LEVEL_ACTIONS[kind]({
          device,
          app: (await tabOf(device, one.tab)).app,
          files,
          pick: one.pick,
        });
      // The witness sees only what is on disk, as a page would after a reload.
      device.use();
      const stored = witness.allDrafts().map(({ text }) => text);
      expect(stored.sort(), kind).toEqual(textsOn(device.shelf));
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 150, maxLength: 160 }), holds), {
    seed: 1,
    numRuns: 6,
    endOnFailure: true,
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
