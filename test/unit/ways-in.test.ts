// Every way into one course of Feathers, in any order, on the day before it, on its day and after it.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { feathers } from '../../src/games/feathers/rules/game';
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { newDevice } from './device';
import { play } from './helpers';

const [DAY, SEED] = ['2026-07-05', 20260705];
const [{ flaps }, fair] = [onScreen, lookingAhead(3)].map((choose) => flyCourse(SEED, choose));
const FRIEND = play(feathers, {}, SEED, 30, (_, turn) => [flaps[turn]]).run;

afterEach(() => void vi.useRealTimers());

const waysIn = (app) => ({
  daily: { address: `#/feathers?daily=${DAY}`, counts: true },
  seed: { address: `#/feathers?seed=${SEED}`, counts: true },
  race: { address: app.raceAgainst(FRIEND), counts: true },
  practice: { address: app.practiceAfter(FRIEND, 10) },
  review: { address: `${app.practiceAfter(FRIEND, 10)}?lesson=10`, showsWay: true },
  watch: { address: `#/feathers?seed=${SEED}&autopilot=on`, showsWay: true },
});

const step = fc.record({
  // The ways that keep the day open come up more often.
  way: fc.constantFrom(...'daily daily daily seed seed race race practice review watch'.split(' ')),
  route: fc.constantFrom(flaps, fair.flaps),
  turns: fc.constantFrom(0, 3, 30, 30),
  afresh: fc.constantFrom(false, false, true),
  date: fc.constantFrom('2026-07-04', DAY, DAY, '2026-07-06'),
});

test("the day's result is the best finish on that day before a way was shown, and the best is of any day", async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'] });
  const app = await newDevice().openTab();
  const seen = { results: 0, tooLate: 0 };

  const holds = async (steps) => {
    newDevice().use();
    let [best, dayResult, isClosed] = [undefined, undefined, false];
    for (const [minute, { way, route, turns, afresh, date }] of steps.entries()) {
      vi.setSystemTime(new Date(`${date}T12:00`).getTime() + minute * 60_000);
      const { address, counts, showsWay } = waysIn(app)[way];
      isClosed ||= showsWay && date <= DAY;
      const { loop } = await app.visit(address, { afresh });
      loop.start();
      loop.resume();
      for (const flap of route.slice(loop.cursor.step).slice(0, turns)) loop.input(0, flap);
      vi.advanceTimersByTime(400);
      loop.pause();
      const { score, par } = loop.frame.result;
      if (counts && par !== undefined) {
        best = Math.max(best ?? 0, score);
        if (date === DAY && !isClosed) dayResult = Math.max(dayResult ?? 0, score);
        if (date === DAY) seen[isClosed ? 'tooLate' : 'results']++;
      }
      const record = app.dayRecord('feathers', DAY);
      expect([record.best?.score, record.dayResult?.score]).toEqual([best, dayResult]);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 7 }), holds), {
    seed: 1,
    numRuns: 150,
  });
  expect(seen.results).toBeGreaterThan(30);
  expect(seen.tooLate).toBeGreaterThan(5);
});
