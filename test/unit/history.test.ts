import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { numberOf } from '../../src/data/day';
import { tenYears } from '../bench/ten-years';
import file from '../fixtures/export-2-history.json';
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

async function newPlayer(texts?) {
  const device = newDevice(texts);
  const app = await device.openTab();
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

const bestOn = ({ app }, day = DAY) => app.dayRecord('snake', day).best.score;

test("an arcade daily keeps its best, and has no day's result", async () => {
  const player = await newPlayer();
  for (const move of [STARVES, EATS, STARVES]) await player.play(DAILY, move);
  expect([bestOn(player), player.app.dayRecord('snake', DAY).dayResult]).toEqual([10, undefined]);
});

test('a daily that is begun again by New game loses nothing', async () => {
  const player = await newPlayer();
  await player.play(DAILY, STARVES, 400);
  await player.play(DAILY, EATS, 10_000, { afresh: true });
  expect([bestOn(player), player.app.waitingRuns('snake')]).toEqual([10, []]);
});

test("of two devices, the day's better run stands on both", async () => {
  const [early, late] = [await newPlayer(), await newPlayer()];
  await early.play(DAILY, STARVES);
  const { run } = await late.play(DAILY, EATS);
  await late.takeFrom(early);
  await early.takeFrom(late);
  for (const player of [early, late])
    expect([bestOn(player), player.app.bestRunOfDay('snake', DAY)]).toEqual([10, run]);
});

test('a past day has its result, and leaves the streak alone', async () => {
  const player = await newPlayer();
  await player.play(DAILY, EATS);
  await player.play('#/snake?daily=2026-07-04', STARVES);
  expect([bestOn(player, '2026-07-04'), player.app.daysPlayed()]).toEqual([
    0,
    new Set([numberOf(DAY)]),
  ]);
});

test('of two counts of games the higher holds, and the scores are joined, however often they are carried', async () => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  for (const player of [first, first, first, second, second]) await player.play('#/snake', STARVES);
  expect(await second.takeFrom(first)).toBe('Added 1 finished game.');
  await first.takeFrom(second);
  expect(await first.takeFrom(second)).toBe('Nothing new in this file.');
  expect([first.app.gamesPlayed('snake'), second.app.recentScores('snake').length]).toEqual([3, 5]);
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
  expect(player.app.waitingRuns('snake')).toMatchObject([{ run: { help: 'practice', steps: 2 } }]);
  const again = await player.play(visit.session.address, EATS);
  expect([again.loop.frame.score, again.loop.phase]).toEqual([10, 'over']);
  expect(player.app.entries()).toEqual({
    ...before,
    'ended/snake': expect.anything(),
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

test('ten years of daily play stay under 2.5 MB, and fit into a file', async () => {
  const [veteran, other] = [await newPlayer(tenYears(DAY)), await newPlayer()];
  expect(2 * Object.entries(veteran.storage).flat().join('').length).toBeLessThan(2_500_000);
  await other.takeFrom(veteran);
  expect(other.app.longestStreak(other.app.daysPlayed())).toBe(3653);
});

test.each([
  ['days/snake/2026-07', []],
  ['days/snake/2026-07', { 32: [10, true, '', null] }],
  ['days/snake/2026-07', { 10: [-1, true, '', null] }],
  ['days/snake/2026-07', { 10: [10, true] }],
  ['results/snake/2026-07', []],
  ['results/snake/2026-13', {}],
  ['results/snake/2026-07', { day: ['d'] }],
  ['results/snake/2026-07', { 20260710: ['d', [-1]] }],
  ['results/maze/2027-01', { 20270110: ['d', null, [30, 30, null, 4]] }],
  ['results/maze/2027-01', { 20270110: ['d', null, [30, 30, null, 3, -1]] }],
  ['scores/snake', { played: 1.5, recent: {} }],
  ['tally/duel/easy', { games: { a: 3 }, earlier: [], floor: [0, 0, 0] }],
  ['history/snake', { played: { a: 1.5 }, recent: {}, twice: [] }],
])('a file is refused if its %s is %j', async (key, data) => {
  const { app } = await newPlayer();
  const text = JSON.stringify({ ...file, entries: { [key]: data } });
  await expect(app.load(text)).rejects.toThrow(`"${key}" is damaged`);
});
