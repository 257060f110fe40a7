// One player on three devices, with all that can go wrong between them. A plain model notes what was earned.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { atOnce } from '../../src/core/at-once';
import { mondayOf, shiftDay } from '../../src/data/day';
import { movesFor } from '../tools/dailies';
import { newDevice } from './device';

const TODAY = '2029-03-07';
/** How many days a device's clock may be wrong by. */
const ERRORS = [0, 0, 0, 0, 1, -1, -80, 730, -730];
const DAYS = [...new Set(ERRORS)].map((days) => shiftDay(TODAY, days));
const GAMES = ['feathers', 'maze'];

const routes = new Map();
function routeFor(game, day, skill) {
  const key = [game, day, skill].join();
  if (!routes.has(key)) routes.set(key, movesFor(game, day, skill));
  return routes.get(key);
}

async function play(app, { game, day, skill, seconds = 1 }) {
  const visit = await app.visit(`#/${game}?daily=${day}`, { afresh: true });
  vi.advanceTimersByTime(seconds * 1000);
  for (const move of routeFor(game, day, skill)) visit.loop.input(0, move);
  visit.setOnScreen(false);
  return visit;
}

function linkOf(app, run, day) {
  app.ensureOwnId();
  const monday = mondayOf(day);
  const results = app.dayRunsOf(app.ownWeek(monday), monday);
  return app.weekCodeOf({ sender: app.me(), day, run, results });
}

const senderOf = (app, code) => atOnce(app.senderByPlaying(app.rules, app.readWeekCode(code)));

/** A friend's links. Each day's second has a better result than its first. */
const friendsLinks = [];

beforeAll(async () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  const friend = await newDevice().openTab();
  for (const day of [shiftDay(TODAY, -7), shiftDay(TODAY, -1), TODAY]) {
    vi.setSystemTime(`${day}T12:00`);
    for (const skill of ['less', 'par']) {
      const { run } = await play(friend, { game: 'maze', day, skill });
      friendsLinks.push({ day, isAtPar: skill === 'par', code: linkOf(friend, run, day) });
    }
  }
});
afterAll(() => void vi.useRealTimers());

const place = { device: fc.nat(2), tab: fc.nat(1) };
const game = fc.constantFrom(...GAMES);
const step = (kind, more = {}, weight = 1) => ({
  arbitrary: fc.record({ kind: fc.constant(kind), ...place, ...more }),
  weight,
});
const steps = fc.array(
  fc.oneof(
    step(
      'play',
      { game, skill: fc.constantFrom('par', 'less', 'less', 'poor'), seconds: fc.nat(300) },
      8,
    ),
    step('play another day', { game, day: fc.constantFrom(...DAYS) }),
    step('watch', { game }, 2),
    step('set the clock', { error: fc.constantFrom(...ERRORS) }, 4),
    step('import', { from: fc.nat(2) }, 2),
    step('open a link', { link: fc.nat(5) }, 3),
    step('flush'),
    step('kill'),
    step('fill the storage'),
    step('make room', {}, 2),
  ),
  { minLength: 25, maxLength: 40 },
);

/** The points of a finish, worked out apart from the app. */
function pointsOf(game, { score, par }) {
  if (score === par) return 3;
  return (game === 'maze' ? score <= par * 1.25 : score >= par * 0.7) ? 2 : 1;
}

const raise = (map, key, points) => map.set(key, Math.max(points, map.get(key) ?? 0));

test('three devices end with the same results and points, and none that was earned is lost', async () => {
  const seen = { results: 0, unsaved: 0, closed: 0, kills: 0, wrongDays: 0 };

  async function holds(steps) {
    const devices = [];
    for (let count = 0; count < 3; count++) {
      const device = newDevice();
      const tabs = [await device.startUp(), await device.startUp()];
      devices.push({ ...device, tabs, error: 0, isFull: false, closed: new Set() });
    }
    const turnTo = (device, tab = 0) => {
      device.use();
      vi.setSystemTime(`${shiftDay(TODAY, device.error)}T12:00`);
      return device.tabs[tab];
    };
    /** Points that the app has said are stored, and all that it may have kept beside those. */
    const [earned, possible, friendsPoints] = [new Map(), new Map(), new Map()];
    const ownLinks = [];

    for (const one of steps) {
      const device = devices[one.device];
      const app = turnTo(device, one.tab);
      const today = shiftDay(TODAY, device.error);
      const key = `${one.game} ${today}`;
      if (one.kind === 'play') {
        const { run, ending, loop } = await play(app, { ...one, day: today });
        const { result } = loop.frame;
        if (result.par === undefined || device.closed.has(key)) {
          seen.closed += Number(device.closed.has(key));
          continue;
        }
        raise(possible, key, pointsOf(one.game, result));
        seen.unsaved += Number(!ending.isStored);
        if (!ending.isStored) continue;
        raise(earned, key, pointsOf(one.game, result));
        ownLinks.push(linkOf(app, run, today));
        seen.results++;
        seen.wrongDays += Number(Math.abs(device.error) > 1);
      } else if (one.kind === 'play another day' && one.day !== today) {
        await play(app, { ...one, skill: 'par' });
      } else if (one.kind === 'watch' && !device.isFull) {
        const { session } = await app.sessionAt(`#/${one.game}?daily=${today}`);
        await app.visit(app.addressOf(one.game, { ...session.start, autopilot: true }));
        device.closed.add(key);
      } else if (one.kind === 'set the clock') device.error = one.error;
      else if (one.kind === 'import' && !device.isFull) {
        const { text } = turnTo(devices[one.from], one.tab).exportAll();
        await turnTo(device, one.tab).load(text);
        for (const closed of devices[one.from].closed) device.closed.add(closed);
      } else if (one.kind === 'open a link' && !device.isFull) {
        const { code, day, isAtPar } = friendsLinks[one.link];
        app.addFriend(senderOf(app, code));
        raise(friendsPoints, day, isAtPar ? 3 : 1);
      } else if (one.kind === 'flush') device.flush();
      else if (one.kind === 'kill' && !device.isFull) {
        device.kill();
        device.tabs = [await device.startUp(), await device.startUp()];
        seen.kills++;
      } else if (one.kind === 'fill the storage' || one.kind === 'make room') {
        device.isFull = one.kind === 'fill the storage';
        device.storage.fill(device.isFull);
      }
    }

    // The clocks are put right, and a file goes round the devices twice.
    for (const device of devices) Object.assign(device, { error: 0 }).storage.fill(false);
    for (const [from, to] of ['01', '12', '20', '01'].map((pair) => [...pair])) {
      const { text } = turnTo(devices[from]).exportAll();
      await turnTo(devices[to]).load(text);
    }
    const [first, ...others] = devices.map((device) => {
      const app = turnTo(device);
      const records = GAMES.flatMap((id) =>
        DAYS.map((day) => [`${id} ${day}`, app.dayRecord(id, day)]),
      );
      const tables = app.weeksPlayed().map((monday) => app.standings(app.members(), monday));
      return { records: new Map(records), friends: app.friends(), tables };
    });
    expect(others).toEqual([first, first]);
    for (const [key, { dayResult }] of first.records) {
      expect(dayResult?.points ?? 0, key).toBeGreaterThanOrEqual(earned.get(key) ?? 0);
      expect(dayResult?.points ?? 0, key).toBeLessThanOrEqual(possible.get(key) ?? 0);
      if (dayResult)
        expect(dayResult, key).toMatchObject({
          run: expect.any(String),
          seconds: expect.any(Number),
        });
    }
    const app = turnTo(devices[0]);
    for (const [day, points] of friendsPoints) {
      const result = app.resultIn(first.friends[0].weeks[mondayOf(day)], 'maze', day);
      expect(result, day).toMatchObject({ run: expect.any(String) });
      expect(result.points, day).toBeGreaterThanOrEqual(points);
    }

    // A friend who gets each link, in the opposite order, has every point that was stored.
    const weeks = ownLinks.reduceRight(
      (all, code) => app.mergeWeeks(all, senderOf(app, code).weeks),
      {},
    );
    for (const [key, points] of earned) {
      const [id, day] = key.split(' ');
      expect(app.resultIn(weeks[mondayOf(day)], id, day).points, key).toBeGreaterThanOrEqual(
        points,
      );
    }
  }

  await fc.assert(fc.asyncProperty(steps, holds), {
    seed: 20290307,
    numRuns: 10,
    endOnFailure: true,
  });
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(2);
}, 180_000);
