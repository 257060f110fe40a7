// What a day's puzzle keeps of the runs on it, and how long they took.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { newDevice } from './device';

const SEED = 20260705;
const [DAILY, CHALLENGE] = ['#/feathers?daily=2026-07-05', `#/feathers?seed=${SEED}`];
const [best, fair] = [onScreen, lookingAhead(3)].map((choose) => flyCourse(SEED, choose));
const resultOf = ({ flight, par }) => ({ score: flight.score, par });
let app;

beforeEach(async () => {
  app = await newDevice().openTab();
  vi.useFakeTimers({
    now: new Date(2026, 6, 5, 12),
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'],
  });
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((seeds) => seeds.fill(SEED));
});
afterEach(() => void vi.useRealTimers());

async function fly(address, flaps) {
  vi.advanceTimersByTime(1000);
  const visit = await app.visit(address);
  visit.loop.resume();
  for (const flap of flaps) visit.loop.input(0, flap);
  return visit;
}
const record = () => app.dayRecord('feathers', '2026-07-05');

test("a day's best and result are a finish, though a run that was refused a crash took more stars", async () => {
  const stuck = await fly(DAILY, [...best.flaps.slice(0, 25), 0, 0, 0, 0, 0]);
  expect(stuck.loop.frame).toMatchObject({ outcome: null, refused: 0 });
  expect(stuck.loop.frame.score).toBeGreaterThan(fair.flight.score);
  expect(record()).toMatchObject({ best: undefined, dayResult: undefined });
  expect(app.streakOn('2026-07-05', app.daysPlayed())).toBe(1);
  stuck.restart();
  await fly(DAILY, fair.flaps);
  expect(record()).toMatchObject({ best: resultOf(fair), dayResult: resultOf(fair) });
});

test("the day's result is the best of all tries, by whichever address they are made", async () => {
  const scores = [];
  for (const [address, { flaps }] of [
    [DAILY, fair],
    [CHALLENGE, best],
    [DAILY, fair],
  ]) {
    await fly(address, flaps);
    scores.push(record().dayResult.score);
  }
  expect(scores).toEqual([fair.flight.score, best.par, best.par]);
  expect(fair.flight.score).toBeLessThan(best.par);
});

test.each([
  ['watching', async () => (await app.visit(`${CHALLENGE}&autopilot=on`)).loop.start()],
  ['a review', (run) => app.visit(`${app.practiceAfter(run, 2)}?lesson=2`)],
])("%s closes the day's result, also to a try under way, and marks no run", async (_, look) => {
  const earned = await fly(DAILY, fair.flaps);
  const begun = await fly(DAILY, best.flaps.slice(0, 3));
  await look(earned.run);
  vi.advanceTimersByTime(1000);
  for (const flap of best.flaps.slice(3)) begun.loop.input(0, flap);
  expect([begun.run.help, begun.loop.frame.result]).toEqual([undefined, resultOf(best)]);
  expect(record()).toMatchObject({ best: resultOf(best), dayResult: resultOf(fair) });
  expect((await app.visit(CHALLENGE)).run.help).toBeUndefined();
  expect((await app.visit('#/feathers?daily=2026-07-06')).verdict.dayState).toBe('ahead');
});

test('results and a closed day go to another device, and a changed par of a record is refused', async () => {
  await fly('#/feathers', fair.flaps);
  await app.visit(`${app.practiceAfter((await fly(DAILY, fair.flaps)).run, 1)}?lesson`);
  const { text } = app.exportAll();
  const other = await newDevice().openTab();
  await expect(other.load(text.replace(`"par":${fair.par}`, '"par":5'))).rejects.toThrow(
    'does not lead to',
  );
  await other.load(text);
  expect(JSON.parse(other.exportAll().text)).toEqual(JSON.parse(text));
  expect((await other.visit(DAILY)).verdict.dayState).toBe('closed');
});

test('a try that waits in another tab learns at once that the day is closed', async () => {
  const waiting = await fly(DAILY, best.flaps.slice(0, 3));
  await app.visit(`${app.practiceAfter(waiting.run, 2)}?lesson`);
  expect(waiting.verdict.dayState).toBe('open');
  await waiting.catchUp();
  expect(waiting.verdict.dayState).toBe('closed');
});

test('the time adds up over tries and visits, and does not run while paused or hidden', async () => {
  const first = await fly(DAILY, []);
  vi.advanceTimersByTime(10_000);
  for (const flap of [0, 0, 0]) first.loop.input(0, flap);
  first.playAgain();
  first.loop.input(0, best.flaps[0]);
  vi.advanceTimersByTime(20_000);
  first.loop.pause();
  vi.advanceTimersByTime(500_000);
  first.loop.resume();
  vi.advanceTimersByTime(2000);
  first.setOnScreen(false);
  vi.advanceTimersByTime(500_000);

  const second = await fly(DAILY, []);
  vi.advanceTimersByTime(40_000);
  for (const flap of best.flaps.slice(1)) second.loop.input(0, flap);
  expect(record().dayResult).toMatchObject({ points: 3, seconds: 72 });
});

test('an equal finish later on leaves the result its time', async () => {
  const visit = await fly(DAILY, []);
  for (let tries = 0; tries < 2; tries++) {
    vi.advanceTimersByTime(5000);
    for (const flap of fair.flaps) visit.loop.input(0, flap);
    visit.playAgain();
  }
  expect(record()).toMatchObject({ dayResult: { seconds: 5 }, spentMs: 10_000 });
});
