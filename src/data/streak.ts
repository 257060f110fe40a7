import { type Day, dayAt } from './day';

const DAY_MS = 86_400_000;

const shift = (day: Day, days: number): Day => dayAt(Date.parse(day) + days * DAY_MS);

/**
 * The days in a row, up to now, that were played on their own date. Today may still be unplayed,
 * and after travelling west, tomorrow may be played already.
 */
export function streakOn(today: Day, wasPlayed: (day: Day) => boolean): number {
  const latest = [1, 0, -1].map((days) => shift(today, days)).find(wasPlayed);
  let streak = 0;
  while (latest && wasPlayed(shift(latest, -streak))) streak++;
  return streak;
}
