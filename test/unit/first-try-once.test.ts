// Every way into one course of Feathers, in any order, on the day before it, on its day and after it.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { feathers } from '../../src/games/feathers/rules/game';
import { flyCourse, onScreen } from '../tools/courses';
import { newDevice } from './device';
import { play } from './helpers';

const [DAY, SEED] = ['2026-07-05', 20260705];
const { flaps } = flyCourse(SEED, onScreen);
const FRIEND = play(feathers, {}, SEED, 30, (_, turn) => [flaps[turn]]).run;

afterEach(() => void vi.useRealTimers());

/** The ways in. Some show a play of the course before the player has made a move. */
const waysIn = (app) => ({
  daily: { address: `#/feathers?daily=${DAY}` },
  seed: { address: `#/feathers?seed=${SEED}` },
  race: { address: app.raceAgainst(FRIEND) },
  practice: { address: app.practiceAfter(FRIEND, 10), showsPlay: true },
  lesson: { address: app.lessonOn(FRIEND, 10), showsPlay: true },
  watch: { address: `#/feathers?seed=${SEED}&autopilot=on`, showsPlay: true },
  link: { showsPlay: true },
});

const step = fc.record({
  // The ways that keep a first try possible come up more often.
  way: fc.constantFrom(
    ...'daily daily daily seed seed race race practice lesson watch link'.split(' '),
  ),
  turns: fc.constantFrom(0, 3, 30),
  afresh: fc.constantFrom(false, false, true),
  date: fc.constantFrom('2026-07-04', DAY, DAY, '2026-07-06'),
});

test('a first try is claimed at most once, and never after another play of the course was seen', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'] });
  const app = await newDevice().openTab();
  let claimsInAll = 0;

  const holds = async (steps) => {
    newDevice().use();
    // Each run whose play the player has seen, their own included.
    const seen = new Set();
    let claims = 0;
    for (const [minute, { way, turns, afresh, date }] of steps.entries()) {
      vi.setSystemTime(new Date(`${date}T12:00`).getTime() + minute * 60_000);
      const { address, showsPlay } = waysIn(app)[way];
      if (showsPlay) seen.add('another');
      if (!address) {
        // This is all that Watch on a friend's link does to storage.
        app.noteRouteSeen(FRIEND);
        continue;
      }
      const visit = await app.visit(address, { afresh });
      const { loop } = visit;
      loop.start();
      loop.resume();
      for (const flap of flaps.slice(loop.cursor.step).slice(0, turns)) loop.input(0, flap);
      vi.advanceTimersByTime(400);
      loop.pause();
      if (visit.run.steps > 0) seen.add(visit.id);
      if (!visit.ending || visit.run.help || !app.isFirstTry(visit.run, visit.id)) continue;
      claims++;
      expect([claims, seen]).toEqual([1, new Set([visit.id])]);
    }
    claimsInAll += claims;
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 7 }), holds), {
    seed: 1,
    numRuns: 150,
  });
  expect(claimsInAll).toBeGreaterThan(15);
});
