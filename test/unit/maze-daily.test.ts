// What is kept of a level that was made from a seed, at whatever pace it is played.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { solve } from '../tools/solver';
import { newDevice } from './device';

const [DAY, DAILY] = ['2026-12-28', '#/maze?daily=2026-12-28'];
const DRIVEN = '#/maze?level=order&pace=normal&seed=20261228';

let app;
beforeEach(async () => {
  vi.useFakeTimers({ now: new Date(`${DAY}T12:00`), toFake: ['Date'] });
  app = await newDevice().openTab();
});
afterEach(() => vi.useRealTimers());

async function finish(address) {
  const visit = await app.visit(address);
  for (const letter of solve(visit.loop.frame.view)) visit.loop.input(0, 'ABCD'.indexOf(letter));
  return visit;
}

test('its seed in an address is the daily itself', async () => {
  const { mode } = await finish('#/maze?level=order&pace=turns&seed=20261228');
  expect([mode.kind, app.dayResult('maze', DAY).onTheDay]).toEqual(['daily', true]);
});

test('a route that was seen at another pace spoils the daily', async () => {
  app.noteRouteSeen((await app.visit(DRIVEN)).run);
  expect((await app.visit(DAILY)).run.help).toBe('route');
});

test('Platinum by driving belongs to the day, and goes along in a file', async () => {
  const { frame } = (await finish(DAILY)).loop;
  expect(app.dailyMedal('maze', DAY)).toBe(3);
  app.noteResult((await app.visit(DRIVEN)).run, 'later', frame.result);
  const { text } = app.exportAll();
  const other = await newDevice().openTab();
  await other.load(text);
  expect([other.dailyMedal('maze', DAY), other.achievementIn('maze').medal]).toEqual([4, 4]);
});

test("a level's medal is the whole game's only once half of the levels have it", async () => {
  const medals = [];
  for (let level = 1; level <= 21; level++) {
    await finish(`#/maze?level=${level}&pace=turns`);
    medals.push(app.achievementIn('maze').medal);
  }
  expect(medals).toEqual([...Array(20).fill(0), 3]);
});

test.each(['before', 'after'])('a hint %s a Restart is not lost by leaving', async (when) => {
  const { loop, mode } = await app.visit(DAILY);
  loop.input(0, 'ABCD'.indexOf(solve(loop.frame.view)[0]));
  if (when === 'before') loop.cursor.mark('hint');
  loop.restart(() => mode.start().run);
  loop.cursor.mark('hint');
  loop.changed.notify([]);
  expect([(await finish(DAILY)).run.help, app.dailyMedal('maze', DAY)]).toEqual(['hint', 0]);
});

test("the game's medal does not fall with a day that is fewer steps over a lower par", () => {
  app.noteResult(app.dailySetup('maze', DAY), 'a', { score: 75, par: 60 });
  app.noteResult(app.dailySetup('maze', '2026-12-29'), 'b', { score: 40, par: 30 });
  expect(app.achievementIn('maze').medal).toBe(2);
});
