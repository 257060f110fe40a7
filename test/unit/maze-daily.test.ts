// What is kept of a level that was made from a seed, at whatever pace it is played.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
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

const routeIn = ({ loop }) => [...solve(loop.frame.view)].map((letter) => 'ABCD'.indexOf(letter));

function playOut(visit) {
  visit.loop.resume();
  for (const way of routeIn(visit)) visit.loop.input(0, way);
  expect(visit.loop.frame.outcome.cause).toBe('finish');
  return visit;
}

const finish = async (address) => playOut(await app.visit(address));

test('its seed in an address is the daily itself', async () => {
  await finish('#/maze?level=order&pace=turns&seed=20261228');
  expect(app.dayRecord('maze', DAY)).toMatchObject({ onTheDay: true, dayResult: { points: 3 } });
});

test("a route that was watched at another pace closes the day's result, and marks no run", async () => {
  await app.visit(`${DRIVEN}&autopilot=on`);
  const { run } = await finish(DAILY);
  expect([run.help, app.dailyMedal('maze', DAY)]).toEqual([undefined, 4]);
  expect(app.dayRecord('maze', DAY)).toMatchObject({ isClosed: true, dayResult: undefined });
});

test('par is Platinum for the day and the game, and goes along in a file', async () => {
  await finish(DAILY);
  const { text } = app.exportAll();
  const other = await newDevice().openTab();
  await other.load(text);
  expect([other.dailyMedal('maze', DAY), other.achievementIn('maze').medal]).toEqual([4, 4]);
});

test("a level's medal is the whole game's only once 21 levels have it", async () => {
  const medals = [];
  for (let level = 1; level <= 21; level++) {
    await finish(`#/maze?level=${level}&pace=turns`);
    medals.push(app.achievementIn('maze').medal);
  }
  expect(medals).toEqual([...Array(20).fill(0), 4]);
});

describe('after a hint', () => {
  const LEVEL = '#/maze?level=2&pace=turns';
  const medalOfLevel = () => app.levelBests('maze').get(2)?.medal;

  /** A visit with two steps made, and a hint taken between them. */
  async function hinted(address) {
    const visit = await app.visit(address);
    const [first, second] = routeIn(visit);
    visit.loop.input(0, first);
    visit.loop.cursor.noteHelp('hint');
    visit.loop.input(0, second);
    return visit;
  }

  test('the run stays marked when the player leaves and comes back', async () => {
    await hinted(LEVEL);
    expect([(await finish(LEVEL)).run.help, medalOfLevel()]).toEqual(['hint', undefined]);
  });

  test.each([
    ['at once', (visit) => playOut(visit)],
    ['after leaving', () => finish(LEVEL)],
  ])('Restart gives a clean run, which counts if it is finished %s', async (_, goOn) => {
    const visit = await hinted(LEVEL);
    visit.restart();
    expect([(await goOn(visit)).run.help, medalOfLevel()]).toEqual([undefined, 4]);
  });

  test('Undo of that Restart brings the help back, also in storage', async () => {
    const visit = await hinted(LEVEL);
    visit.restart();
    visit.loop.undo();
    for (const { run } of [visit, await app.visit(LEVEL)])
      expect(run).toMatchObject({ steps: 2, help: 'hint' });
    expect([playOut(visit).run.help, medalOfLevel()]).toEqual(['hint', undefined]);
  });

  test('undoing to step 0 does not remove the help', async () => {
    const visit = await hinted(LEVEL);
    for (let step = 0; step < 2; step++) visit.loop.undo();
    expect(visit.run).toMatchObject({ steps: 0, help: 'hint' });
    expect([playOut(visit).run.help, medalOfLevel()]).toEqual(['hint', undefined]);
  });

  test("Restart gives a daily its medal, but does not open the day's result again", async () => {
    const visit = await hinted(DAILY);
    visit.restart();
    playOut(visit);
    expect(app.dailyMedal('maze', DAY)).toBe(4);
    expect(app.dayRecord('maze', DAY)).toMatchObject({ isClosed: true, dayResult: undefined });
  });

  test('Restart in practice gives practice again', async () => {
    const visit = await hinted(app.practiceAfter((await app.visit(LEVEL)).run, 0));
    visit.restart();
    expect([playOut(visit).run.help, medalOfLevel()]).toEqual(['practice', undefined]);
  });
});

test("the game's medal does not fall with a day that is fewer steps over a lower par", () => {
  const courseOn = (day) => app.courseOf(app.dailySetup('maze', day));
  app.addToRecord(courseOn(DAY), { best: { score: 75, par: 60 } });
  app.addToRecord(courseOn('2026-12-29'), { best: { score: 40, par: 30 } });
  expect(app.achievementIn('maze').medal).toBe(2);
});
