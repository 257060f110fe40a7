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
const isFirst = ({ run, id }) => app.isFirstTry(run, id);

test("a day's best is a finish, though a crash took more stars, and it counts for the streak", async () => {
  const crash = await fly(DAILY, [...best.flaps.slice(0, 25), 0, 0, 0, 0, 0]);
  expect(crash.loop.frame.outcome.winner).toBeNull();
  await fly(DAILY, fair.flaps);
  expect(app.dayResult('feathers', '2026-07-05')).toMatchObject({
    best: resultOf(fair),
    first: crash.loop.frame.result,
  });
  expect(app.streakOn('2026-07-05', app.daysPlayed())).toBe(1);
});

test('only the first try at a course is called so, by whichever address it is made', async () => {
  expect(isFirst(await fly(CHALLENGE, [0, 0, 0]))).toBe(true);
  expect(isFirst(await fly(CHALLENGE, [0, 0, 0]))).toBe(false);
  expect(isFirst(await fly(DAILY, [0, 0, 0]))).toBe(false);
});

test.each([
  ['watching', async () => (await app.visit(`${CHALLENGE}&autopilot=on`)).loop.start()],
  ['a lesson', async (run) => app.visit(app.lessonOn(run, 2))],
])('after %s, tries at that course are assisted, also one under way', async (_, look) => {
  const earned = await fly(DAILY, fair.flaps);
  const begun = await fly(DAILY, best.flaps.slice(0, 3));
  await look(earned.run);
  vi.advanceTimersByTime(1000);
  for (const flap of best.flaps.slice(3)) begun.loop.input(0, flap);
  expect([begun.run.help, begun.loop.frame.result]).toEqual(['route', resultOf(best)]);
  expect(app.dayResult('feathers', '2026-07-05').best).toEqual(resultOf(fair));
  expect((await app.visit(CHALLENGE)).run.help).toBe('route');
  expect((await app.visit('#/feathers?seed=2')).run.help).toBeUndefined();
});

test('results and seen routes go to another device, and a changed par is refused', async () => {
  await app.visit(app.lessonOn((await fly('#/feathers', fair.flaps)).run, 1));
  const { text } = app.exportAll();
  const other = await newDevice().openTab();
  await expect(other.load(text.replace(`"par":${fair.par}`, '"par":5'))).rejects.toThrow(
    'does not lead to',
  );
  await other.load(text);
  expect(JSON.parse(other.exportAll().text)).toEqual(JSON.parse(text));
  expect(other.hasSeenRoute({ game: 'feathers', version: 1, options: {}, seed: SEED })).toBe(true);
});

test("from today's best route, Play myself leads to the daily", async () => {
  const { mode } = await app.visit(`${CHALLENGE}&autopilot=on`);
  expect(mode.playMyself).toBe(DAILY);
});

test('a try that waits in another tab says at once that it is assisted', async () => {
  const waiting = await fly(DAILY, best.flaps.slice(0, 3));
  await app.visit(app.lessonOn(waiting.run, 2));
  await waiting.catchUp();
  expect(waiting.run.help).toBe('route');
});
