// How a device goes over from the released dailies to the week's kinds.
import { afterEach, expect, test, vi } from 'vitest';
import { newRun } from '../../src/core/run';
import { feathers } from '../../src/games/feathers/rules/game';
import { newDevice } from './device';

const MONDAY = '2026-12-28';
const CLASSIC = newRun(feathers, { course: 'classic', level: '' }, 20261228);

afterEach(() => vi.useRealTimers());

async function appOn(day, texts = {}) {
  vi.useFakeTimers({ now: new Date(`${day}T12:00`), toFake: ['Date'] });
  return newDevice(texts).openTab();
}
const kindOn = (app, day) => app.dailySetup('feathers', day).options.course;

/** The record as the release before the week wrote it. */
const played = (onTheDay) => ({
  'ascii-arcade/days/feathers/2026-12': JSON.stringify({
    format: 2,
    data: { 28: [[9, 12], onTheDay, 'a', [9, 12]] },
  }),
});

test('an earlier day is classic, and a day of the week has its kind', async () => {
  const app = await appOn(MONDAY);
  expect(['2026-12-27', MONDAY].map((day) => kindOn(app, day))).toEqual(['classic', 'hop']);
});

test.each([true, false])('a day played as classic stays so (on its date: %s)', async (onTheDay) => {
  const app = await appOn('2026-12-29', played(onTheDay));
  expect([kindOn(app, MONDAY), kindOn(app, '2026-12-29')]).toEqual(['classic', 'hand']);
  expect(app.dayResult('feathers', MONDAY).best).toEqual({ score: 9, par: 12 });
});

test("a link from an app that has not updated races, and leaves today's course alone", async () => {
  const app = await appOn(MONDAY);
  const visit = await app.visit(app.raceAgainst(CLASSIC));
  for (const flap of [0, 0, 0]) visit.loop.input(0, flap);
  expect([visit.loop.phase, visit.loop.frame.view.turns]).toEqual(['over', 30]);
  expect([kindOn(app, MONDAY), app.dayResult('feathers', MONDAY)]).toEqual(['hop', undefined]);
});
