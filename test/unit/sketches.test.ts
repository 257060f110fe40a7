// What becomes of a route that version 1.2.0 kept as drawn and not yet flown.
import { beforeEach, expect, test } from 'vitest';
import { feathers } from '../../src/games/feathers/rules/game';
import { flyCourse, onScreen } from '../tools/courses';
import { newDevice } from './device';
import { after, begin } from './helpers';

const [NAME, FRESH, SEEDED] = [
  '7&course=storm',
  '#/feathers?course=storm',
  '#/feathers?course=storm&seed=7',
];
const BEST = flyCourse(7, onScreen, { course: 'storm' }).flaps;
const stateAfter = (flaps) => after(feathers, begin(feathers, { course: 'storm' }, 7), ...flaps);

let device, app;
beforeEach(async () => void (app = await (device = newDevice()).openTab()));

function sketch(name, data) {
  const text = JSON.stringify({ format: 1, data: { after: '', date: 1, ...data } });
  device.storage.setItem(`ascii-arcade/sketch/feathers/${name}`, text);
}

async function fly(address, flaps) {
  const visit = await app.visit(address);
  for (const flap of flaps) visit.loop.input(0, flap);
  return visit.run;
}

/** The flaps of the run that an address opens. No sketch outlasts that. */
async function flapsAt(address) {
  const { loop } = await app.visit(address);
  expect(Object.keys(device.storage).filter((key) => key.includes('sketch'))).toEqual([]);
  return loop.frame.view.flaps;
}

test('a sketch goes on from the flaps that were flown, and the save has its stars', async () => {
  const { moves } = await fly(SEEDED, BEST.slice(0, 2));
  sketch(NAME, { after: moves, flaps: BEST.slice(2, 9), address: SEEDED });
  expect(await flapsAt(SEEDED)).toEqual(BEST.slice(0, 9));
  const { score } = stateAfter(BEST.slice(0, 9)).flight;
  expect(score).toBeGreaterThan(stateAfter(BEST.slice(0, 2)).flight.score);
  expect(app.waitingRuns('feathers')).toMatchObject([{ score }]);
});

test('a sketch stops short of a crash', async () => {
  const { flaps, flight } = flyCourse(7, () => 0, { course: 'storm' });
  expect([flight.outcome.winner, flaps.length > 1]).toEqual([null, true]);
  sketch(NAME, { flaps: [...flaps, 4], address: SEEDED });
  expect(await flapsAt(SEEDED)).toEqual(flaps.slice(0, -1));
});

test('a sketch stops short of the finish, which is left to the player', async () => {
  const { moves } = await fly(SEEDED, BEST.slice(0, -3));
  sketch(NAME, { after: moves, flaps: BEST.slice(-3), address: SEEDED });
  expect(await flapsAt(SEEDED)).toEqual(BEST.slice(0, -1));
  expect((await app.visit(SEEDED)).best).toBeUndefined();
});

test('a sketch on a new course that was never flown becomes its saved run', async () => {
  sketch(NAME, { flaps: BEST.slice(0, 3), address: FRESH });
  expect(await flapsAt(FRESH)).toEqual(BEST.slice(0, 3));
  expect(app.waitingRuns('feathers')).toMatchObject([{ isFresh: true, run: { seed: 7 } }]);
});

test('a sketch on a short course becomes its saved run', async () => {
  const address = '#/feathers?level=9';
  const flaps = flyCourse(0, onScreen, { level: '9' }).flaps.slice(0, 2);
  sketch(app.courseKey((await app.visit(address)).run), { flaps, address });
  expect(await flapsAt(address)).toEqual(flaps);
});

test.each([
  ['a later turn', 'EEE'],
  ['the start', ''],
])('a sketch from %s, where the run no longer is, leaves the run as it is', async (_, after) => {
  await fly(SEEDED, BEST.slice(0, 4));
  sketch(NAME, { after, flaps: BEST.slice(0, 1), address: SEEDED });
  expect(await flapsAt(SEEDED)).toEqual(BEST.slice(0, 4));
  expect(app.waitingRuns('feathers')).toHaveLength(1);
});
