// The link of a week, in format 4.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { record, runOn } from '../../src/core/run';
import { dailySetup } from '../../src/data/courses';
import { daysOfWeek, shiftDay } from '../../src/data/day';
import { DAILY_PUZZLES, infoOf } from '../../src/games/catalog';
import { readWeekCode, weekCodeOf } from '../../src/play/week-links';
import { movesFor } from '../tools/dailies';
import { newDevice } from './device';
import { range } from './helpers';

const PREFIX = 'https://someone.github.io/ascii-arcade/#/replay/';
const MONDAY = '2027-01-04';
const SENDER = { ids: ['zzzzzzzz'], name: 'Anastasia Bo', nameStamp: Date.parse('2036') / 1000 };

beforeAll(
  () => void vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'] }),
);
afterAll(() => void vi.useRealTimers());

function runOf(game, day, moves, options = {}) {
  const setup = dailySetup(game, day)!;
  const start = runOn({ ...setup, options: { ...setup.options, ...options } });
  return moves.reduce((run, move) => record(infoOf(run), run, [move]), start);
}

test.each([...range(10).map((weeks) => shiftDay('2026-12-28', 7 * weeks)), '2031-06-02'])(
  'the week of %s at par, with an hour for each result and a name of 12 letters, fits in 450 characters',
  (monday) => {
    const results = DAILY_PUZZLES.flatMap((game) =>
      daysOfWeek(monday).map((day) => ({
        day,
        run: runOf(game, day, movesFor(game, day, 'par')),
        seconds: 3600,
      })),
    );
    const link = { sender: SENDER, day: results[6]!.day, run: results[6]!.run, results };
    const code = weekCodeOf(link);
    expect((PREFIX + code).length).toBeLessThanOrEqual(450);
    expect(readWeekCode(code)).toEqual(link);
  },
);

test('any week survives, in letters, digits and single hyphens with no long stretch', () => {
  const dayRun = (game, day) =>
    fc.record({
      day: fc.constant(day),
      run: fc
        .tuple(
          fc.array(fc.option(fc.nat(3)), { minLength: 1, maxLength: 150, size: 'max' }),
          game === 'maze'
            ? fc.constantFrom({}, { pace: 'relaxed' }, { pace: 'fast' })
            : fc.constant({}),
        )
        .map((parts) => runOf(game, day, ...parts)),
      seconds: fc.option(fc.nat(1e7), { nil: undefined }),
    });
  const places = DAILY_PUZZLES.flatMap((game) =>
    daysOfWeek(MONDAY).map((day) => dayRun(game, day)),
  );
  const results = fc
    .tuple(...places.map((place) => fc.option(place)))
    .map((all) => all.filter(Boolean));
  const help = fc.constantFrom({}, { help: 'hint' }, { help: 'practice' });
  const ids = fc.constantFrom(['00000000'], ['00000000', 'abcdefgh']);
  fc.assert(
    fc.property(results, fc.oneof(...places), help, ids, (results, { day, run }, help, ids) => {
      const link = { sender: { ...SENDER, ids }, day, run: { ...run, ...help }, results };
      const code = weekCodeOf(link);
      expect(code).toMatch(/^4(-[a-zA-Z0-9]{1,240})+$/);
      expect(readWeekCode(code)).toEqual(link);
    }),
  );
});

test("a day's Maze that was run in real time gives a friend its points, its time and its pace", async () => {
  vi.setSystemTime(`${MONDAY}T12:00`);
  const app = await newDevice().openTab();
  const { loop } = await app.visit('#/maze?level=order&pace=normal&seed=20270104');
  const route = movesFor('maze', MONDAY, 'par');
  for (const [step, way] of route.entries()) {
    if (way !== route[step - 1]) loop.input(0, way);
    while (loop.cursor.step === step) vi.advanceTimersByTime(10);
  }
  const { run } = loop.cursor;
  const { seconds } = app.dayRecord('maze', MONDAY).dayResult;
  expect([run.moves, seconds > 1]).toEqual([expect.stringMatching(/\d/), true]);
  const code = app.weekCodeFor(run);

  const friend = await newDevice().openTab();
  friend.addFriend(friend.senderOf(code));
  expect(friend.friendsRuns(dailySetup('maze', MONDAY), MONDAY)).toMatchObject([
    { result: { points: 3, seconds }, run },
  ]);
  expect(friend.runIn(PREFIX + code)).toEqual(run);
});
