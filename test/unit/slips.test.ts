// One slip, a wrong clock or an old release costs the player nothing.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { medalProgress } from '../../src/core/medals';
import { marksOf } from '../../src/games/feathers/marks';
import { feathers } from '../../src/games/feathers/rules/game';
import { snake } from '../../src/games/snake/rules';
import released from '../fixtures/storage-1-full.json';
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { newDevice } from './device';
import { after, begin, range } from './helpers';

const DAY = '2026-07-05';
const DAILY = `#/feathers?daily=${DAY}`;
const { flaps } = flyCourse(20260705, onScreen);
const entry = (key, data) => ({ [`ascii-arcade/${key}`]: JSON.stringify({ format: 1, data }) });
let device, app;

beforeEach(async () => {
  app = await (device = newDevice()).openTab();
  vi.useFakeTimers({
    now: new Date(`${DAY}T12:00`),
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'],
  });
});
afterEach(() => void vi.useRealTimers());

async function play(address, moves, arrival?) {
  vi.advanceTimersByTime(1000);
  const visit = await app.visit(address, arrival);
  visit.loop.resume();
  for (const move of moves) visit.loop.input(0, move);
  vi.advanceTimersByTime(10_000);
  return visit;
}

test("a flap in a past day leaves today's run waiting", async () => {
  const today = await play(DAILY, flaps.slice(0, 20));
  const past = await play('#/feathers?daily=2026-07-01', [1]);
  for (const { session, run } of [today, past])
    expect((await app.visit(session.address)).run).toEqual(run);
  expect([today.run.steps, past.run.steps]).toEqual([20, 1]);
});

test('each Restart at turns is undone in its turn, also in practice', async () => {
  const visit = await play('#/maze?level=1&pace=turns', [1, 1, 1]);
  const practice = await play(app.practiceAfter(visit.run, 1), [1, 1]);
  for (const one of [visit, practice]) {
    const { loop } = one;
    const restart = () => one.restart();
    const seen = [];
    for (const act of [
      restart,
      () => loop.input(0, 1),
      restart,
      restart,
      ...Array(4).fill(() => loop.undo()),
    ]) {
      act();
      seen.push(loop.cursor.run.steps);
    }
    const start = one === practice ? 1 : 0;
    expect(seen).toEqual([start, start + 1, start, start, start + 1, start, 3, 2]);
  }
});

test('a clock that once said 2031 pushes out no later score, and keeps no race from today', async () => {
  vi.setSystemTime('2031-01-01T12:00');
  await play('#/snake?daily=today', [0]);
  for (let game = 0; game < 60; game++) await play('#/snake?seed=1', [0]);
  vi.setSystemTime(`${DAY}T12:00`);
  const { run, best } = await play(`#/snake?daily=${DAY}`, [0]);
  expect([best.run, app.recentScores('snake').at(-1).score]).toEqual([run, 10]);
});

test('after a flight west into yesterday, the saved daily goes on, and gives its best and its streak', async () => {
  await play(DAILY, flaps.slice(0, 5));
  vi.setSystemTime('2026-07-04T20:00');
  const { loop } = await play(DAILY, flaps.slice(5));
  expect(app.dayRecord('feathers', DAY)).toMatchObject({ onTheDay: true, best: loop.frame.result });
  expect(loop.frame.outcome.winner).toBe(0);
});

test('a run that storage has no room for is no new best', async () => {
  await play(DAILY, flyCourse(20260705, lookingAhead(3)).flaps);
  device.storage.fill();
  const { verdict, ending } = await play(DAILY, flaps);
  expect([verdict.medal, ending.isNewBest, ending.isStored]).toEqual([4, false, false]);
});

const [, OLD_RECORD] = Object.entries(released).find(([key]) => key.includes('/best/snake/'));

/** Four records as the first release stored them, which counted no games. */
function oldRecords(firstDate) {
  const { data } = JSON.parse(OLD_RECORD);
  const entries = range(4).map((at) =>
    entry(`best/snake/old/${firstDate + at}-1`, { ...data, date: firstDate + at }),
  );
  return { texts: Object.assign({}, ...entries), data };
}

test('of two devices of the first release, the higher count of games holds', async () => {
  const { text } = (await newDevice(oldRecords(10).texts).openTab()).exportAll();
  app = await newDevice(
    Object.fromEntries(Object.entries(oldRecords(20).texts).slice(1)),
  ).openTab();
  expect(app.gamesPlayed('snake')).toBe(3);
  for (let times = 0; times < 2; times++) await app.load(text);
  expect(app.gamesPlayed('snake')).toBe(4);
});

test('records of the first release still count as games after better ones have pushed them out', async () => {
  const { texts, data } = oldRecords(10);
  app = await newDevice(texts).openTab();
  for (const id of ['a', 'b', 'c', 'd']) {
    app.addRecord({ ...data, id, score: data.score + 10, date: id.charCodeAt(0) });
    app.addToHistory(data.run, data.score + 10, id);
  }
  expect(app.gamesPlayed('snake')).toBe(8);
});

test('a crash that was certain some turns before has one mark, after those of the stars', () => {
  const state = after(feathers, begin(feathers, {}, 20261227), 0, 1, 4, 0, 2, 3, 0, 0, 2, 3, 0, 0);
  const view = feathers.view(state);
  expect(view.costs.indexOf('fatal')).toBe(9);
  const marks = marksOf(view);
  expect(marks.indexOf('crash')).toBe(marks.length - 1);
  expect(marks.filter((mark) => mark === 'taken')).toHaveLength(view.score);
});

test('the next medal is the first that is not owned', () => {
  const next = (score, owned) => medalProgress(snake, { size: 'medium' }, { score }, owned).next;
  expect([next(20, 2), next(600, 2), next(20, 4)]).toEqual([
    { medal: 3, lacking: 480 },
    { medal: 4, lacking: 400 },
    undefined,
  ]);
});
