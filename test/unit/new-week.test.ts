// How a device goes over from the released dailies to the week's kinds.
import { afterEach, expect, test, vi } from 'vitest';
import { newRun } from '../../src/core/run';
import { feathers } from '../../src/games/feathers/rules/game';
import { flyCourse, onScreen } from '../tools/courses';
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

test.each([true, false])(
  'a day played as classic keeps its result, and now has its kind (on its date: %s)',
  async (onTheDay) => {
    const app = await appOn('2026-12-29', played(onTheDay));
    expect([kindOn(app, MONDAY), kindOn(app, '2026-12-29')]).toEqual(['hop', 'hand']);
    expect(app.dayRecord('feathers', MONDAY)).toMatchObject({
      best: { score: 9, par: 12 },
      onTheDay,
    });
  },
);

test.each([
  [MONDAY, 'hop', 3],
  ['2027-01-04', 'hop', undefined],
])(
  'on %s the classic course from an app that has not updated races, leaves the day its %s, and gives points: %s',
  async (day, kind, points) => {
    const app = await appOn(day);
    const seed = Number(day.replaceAll('-', ''));
    const visit = await app.visit(app.raceAgainst({ ...CLASSIC, seed }));
    for (const flap of flyCourse(seed, onScreen).flaps) visit.loop.input(0, flap);
    expect([visit.loop.phase, visit.loop.frame.view.turns]).toEqual(['over', 30]);
    expect([kindOn(app, day), app.dayRecord('feathers', day).dayResult?.points]).toEqual([
      kind,
      points,
    ]);
  },
);
