import { type Day, numberOf } from './day';

/** A set of days, each as its number of days since 1970. */
type Days = ReadonlySet<number>;

function streakUpTo(last: number, played: Pick<Days, 'has'>): number {
  let streak = 0;
  while (played.has(last - streak)) streak++;
  return streak;
}

/** Today may still be unplayed, and after travelling west, tomorrow may be played already. */
export function streakOn(today: Day, played: Pick<Days, 'has'>): number {
  const latest = [1, 0, -1].map((days) => numberOf(today) + days).find((day) => played.has(day));
  return latest === undefined ? 0 : streakUpTo(latest, played);
}

export const longestStreak = (played: Days): number =>
  [...played]
    .filter((day) => !played.has(day + 1))
    .reduce((most, last) => Math.max(most, streakUpTo(last, played)), 0);
