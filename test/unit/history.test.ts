import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { numberOf } from '../../src/data/day';
import { tenYears } from '../bench/ten-years';
import file from '../fixtures/export-2-history.json';
import released from '../fixtures/storage-1-full.json';
import storage from '../fixtures/storage-2-history.json';
import { newDevice } from './device';

const DAY = '2026-07-05';
const DAILY = `#/snake?daily=${DAY}`;
/** On that day, as with its seed, the food lies straight above the snake. */
const [EATS, STARVES] = [0, 2];

beforeEach(() => {
  vi.useFakeTimers({
    now: new Date(2026, 6, 5, 12),
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'],
  });
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((seeds) => seeds.fill(20260705));
});
afterEach(() => void vi.useRealTimers());

async function newPlayer(texts?, opening?) {
  const device = newDevice(texts);
  const app = await device.openTab(opening);
  return {
    storage: device.storage,
    get app() {
      return (device.use(), app);
    },
    async play(address, move, ms = 10_000, arrival = {}) {
      const visit = await this.app.visit(address, arrival);
      visit.loop.resume();
      visit.loop.input(0, move);
      vi.advanceTimersByTime(ms);
      visit.loop.pause();
      return visit;
    },
    async takeFrom(other) {
      const { text } = other.app.exportAll();
      return this.app.load(text);
    },
  };
}

const scoresOn = ({ app }, day = DAY) => {
  const { first, best } = app.dayResult('snake', day);
  return { firstScore: first && first.score, best: best.score };
};

test("a day's first try is kept apart from its best", async () => {
  const player = await newPlayer();
  await player.play(DAILY, STARVES);
  await player.play(DAILY, EATS);
  expect(scoresOn(player)).toEqual({ firstScore: 0, best: 10 });
});

test('a first try stays the first through a reload, and is spent if it is abandoned', async () => {
  const patient = await newPlayer();
  await patient.play(DAILY, EATS, 400);
  await patient.play(DAILY, EATS);
  expect(scoresOn(patient)).toEqual({ firstScore: 10, best: 10 });

  const hasty = await newPlayer();
  await hasty.play(DAILY, STARVES, 400);
  await hasty.play(DAILY, EATS, 10_000, { afresh: true });
  expect(scoresOn(hasty)).toEqual({ firstScore: null, best: 10 });
});

test('of two devices, the earlier first try stands on both', async () => {
  const [early, late] = [await newPlayer(), await newPlayer()];
  await early.play(DAILY, STARVES);
  await late.play(DAILY, EATS);
  await early.takeFrom(late);
  await late.takeFrom(early);
  expect([scoresOn(early), scoresOn(late)]).toEqual(Array(2).fill({ firstScore: 0, best: 10 }));
});

test('a past day has its result, and leaves the streak alone', async () => {
  const player = await newPlayer();
  await player.play(DAILY, EATS);
  await player.play('#/snake?daily=2026-07-04', STARVES);
  expect([scoresOn(player, '2026-07-04').firstScore, player.app.daysPlayed()]).toEqual([
    0,
    new Set([numberOf(DAY)]),
  ]);
});

test('games played add up across devices, however often they are carried', async () => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  for (const player of [first, first, first, second, second]) await player.play('#/snake', STARVES);
  expect(await first.takeFrom(second)).toBe('Added 2 finished games.');
  await second.takeFrom(first);
  expect(await first.takeFrom(second)).toBe('Nothing new in this file.');
  expect([first.app.gamesPlayed('snake'), second.app.recentScores('snake').length]).toEqual([5, 5]);
});

test('a run that is finished on two devices counts once', async () => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  await first.play('#/snake', EATS, 400);
  await second.takeFrom(first);
  for (const player of [first, second]) await player.play('#/snake', EATS);
  await first.takeFrom(second);
  await second.takeFrom(first);
  expect([first, second].map(({ app }) => app.gamesPlayed('snake'))).toEqual([1, 1]);
});

test('only the latest 60 scores are kept, and every game is counted', async () => {
  const player = await newPlayer();
  for (let game = 0; game < 62; game++) await player.play('#/snake', game < 2 ? EATS : STARVES);
  const scores = player.app.recentScores('snake').map(({ score }) => score);
  expect([player.app.gamesPlayed('snake'), scores]).toEqual([62, Array(60).fill(0)]);
});

test('practice goes on from a point of a run, is saved apart, and counts for nothing', async () => {
  const player = await newPlayer();
  const { cursor } = (await player.play('#/snake', STARVES)).loop;
  const before = player.app.entries();
  cursor.seek(0);
  const visit = await player.play(player.app.practiceFrom(cursor), EATS, 400);
  expect(player.app.entries()['run/snake/practice'].run).toMatchObject({
    help: 'practice',
    steps: 2,
  });
  const again = await player.play(visit.mode.address, EATS);
  expect([again.loop.frame.score, again.loop.phase]).toEqual([10, 'over']);
  expect(player.app.entries()).toEqual({
    ...before,
    'ended/snake': expect.anything(),
    // The course has been tried, and has no result.
    'daily/snake/2026-07-05': { best: 0, onTheDay: false },
  });
});

test('practice from the very end has a run-up, and Play again returns to it', async () => {
  const player = await newPlayer();
  const { cursor } = (await player.play('#/snake', EATS)).loop;
  const visit = await player.app.visit(player.app.practiceFrom(cursor));
  const { run } = visit;
  expect([visit.loop.phase, run.steps]).toEqual(['paused', cursor.step - 9]);
  visit.loop.resume();
  vi.advanceTimersByTime(10_000);
  visit.playAgain();
  expect([visit.loop.phase, visit.run]).toEqual(['countdown', run]);
});

test('single days move into their months whole, or on a storage that takes no writes not at all', async () => {
  const player = await newPlayer(released, { migrates: false });
  const before = player.app.entries();
  Object.defineProperty(player.storage, 'setItem', {
    value: () => {
      throw new Error('Storage is blocked');
    },
  });
  player.app.migrate();
  expect([{ ...player.storage }, player.app.entries()]).toEqual([released, before]);

  const roomy = await newPlayer(released);
  expect(Object.keys(roomy.storage).join()).not.toContain('/daily/');
  expect((await newPlayer({ ...roomy.storage })).app.entries()).toEqual(before);
});

test('a day is not removed if its month is from a later release', async () => {
  const texts = {
    'ascii-arcade/daily/snake/2026-07-01': '{"format":1,"data":{"best":10,"onTheDay":true}}',
    'ascii-arcade/days/snake/2026-07': '{"format":9}',
  };
  const player = await newPlayer(texts);
  expect({ ...player.storage }).toMatchObject(texts);
});

test('storage and a file with a history hold the same, and open whole', async () => {
  const exported = ({ app }) => ({ ...JSON.parse(app.exportAll().text), format: 2 });
  const stored = await newPlayer(storage);
  expect([exported(stored), scoresOn(stored), stored.app.gamesPlayed('snake')]).toEqual([
    file,
    { firstScore: 0, best: 10 },
    3,
  ]);
  const imported = await newPlayer();
  await imported.app.load(JSON.stringify(file));
  expect(exported(imported)).toEqual(file);
});

test('ten years of daily play stay under 2.5 MB, and fit into a file', async () => {
  const texts = tenYears(DAY);
  expect(2 * Object.entries(texts).flat().join('').length).toBeLessThan(2_500_000);
  const [veteran, other] = [await newPlayer(texts), await newPlayer()];
  await other.takeFrom(veteran);
  expect(other.app.longestStreak(other.app.daysPlayed())).toBe(3653);
});

test.each([
  ['days/snake/2026-07', []],
  ['days/snake/2026-07', { 32: [10, true, '', null] }],
  ['days/snake/2026-07', { 10: [-1, true, '', null] }],
  ['days/snake/2026-07', { 10: [10, true] }],
  ['tally/duel/easy', { games: { a: 3 }, earlier: [], floor: [0, 0, 0] }],
  ['history/snake', { played: { a: 1.5 }, recent: {}, twice: [] }],
])('a file is refused if its %s is %j', async (key, data) => {
  const { app } = await newPlayer();
  const text = JSON.stringify({ ...file, entries: { [key]: data } });
  await expect(app.load(text)).rejects.toThrow(`"${key}" is damaged`);
});
