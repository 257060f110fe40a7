import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { dayOf, isDay, numberOf, seedOf, shiftDay, today } from '../../src/data/day';
import { longestStreak, streakOn } from '../../src/data/streak';
import { newDevice } from './device';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

function todayIn(zone, instant) {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(instant);
  return today();
}

const setOf = (days) => new Set(days.map(numberOf));
const streak = (now, ...played) => streakOn(now, setOf(played));

test("a day's seed is its date", () => {
  expect(seedOf('2026-12-25')).toBe(20261225);
  expect(dayOf(20261225)).toBe('2026-12-25');
});

test('only real dates are days', () => {
  const texts = [
    '2028-02-29',
    '2026-02-29',
    '2026-04-31',
    '2026-01-00',
    '2026-13-01',
    '2026-1-1',
    '20261225',
    'today',
    '',
  ];
  expect(texts.filter(isDay)).toEqual(['2028-02-29']);
});

test('today is the local date', () => {
  expect(todayIn('Pacific/Kiritimati', '2026-12-25T10:30Z')).toBe('2026-12-26');
  expect(todayIn('Asia/Kathmandu', '2026-12-25T18:14Z')).toBe('2026-12-25');
  expect(todayIn('Asia/Kathmandu', '2026-12-25T18:15Z')).toBe('2026-12-26');
  expect(todayIn('Pacific/Pago_Pago', '2026-12-25T10:30Z')).toBe('2026-12-24');
});

test('a streak lasts while today is unplayed, and ends with a day missed', () => {
  const days = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'];
  expect(['01', '02', '03'].map((day) => streak(`2027-01-${day}`, ...days))).toEqual([3, 3, 0]);
});

test('the streak that is read month by month is that of all days played, in any mix of games', async () => {
  const TODAY = '2027-03-05';
  const played = fc.constantFrom(
    ...Array(4).fill(['feathers', 'maze', 'snake', 'flappy']).flat(),
    '',
  );
  const holds = async (games: string[]) => {
    todayIn('UTC', `${TODAY}T12:00Z`);
    const app = await newDevice().openTab();
    for (const [back, game] of games.entries())
      if (game)
        app.addToRecord(app.courseOf(app.dailySetup(game, shiftDay(TODAY, -back))), {
          onTheDay: true,
        });
    const since = games[0] ? games : games.slice(1);
    expect(app.currentStreak()).toBe([...since, ''].indexOf(''));
  };
  await fc.assert(fc.asyncProperty(fc.array(played, { minLength: 45, maxLength: 60 }), holds), {
    seed: 1,
    numRuns: 20,
  });
});

test.each([
  ['23', ['2026-03-07T23:59-05:00', '2026-03-08T23:59-04:00', '2026-03-09T00:01-04:00']],
  ['25', ['2026-10-31T00:01-04:00', '2026-11-01T00:01-04:00', '2026-11-02T23:59-05:00']],
])('a streak survives a day of %s hours', (_, instants) => {
  const days = instants.map((instant) => todayIn('America/New_York', instant));
  expect(streak(days[2], ...days)).toBe(3);
});

test('a streak survives flying west into yesterday', () => {
  const days = ['24', '25'].map((day) => todayIn('Pacific/Auckland', `2026-12-${day}T12:00Z`));
  const landed = todayIn('Pacific/Honolulu', '2026-12-25T21:00Z');
  expect([landed, days[1]]).toEqual(['2026-12-25', '2026-12-26']);
  expect(streak(landed, ...days)).toBe(2);
});

test('the longest streak is found among days in any order, each counted once', () => {
  const days = ['2026-03-01', '2026-02-27', '2026-03-05', '2026-02-28', '2026-03-01', '2026-03-06'];
  expect([longestStreak(setOf([])), longestStreak(setOf(days))]).toEqual([0, 3]);
});
