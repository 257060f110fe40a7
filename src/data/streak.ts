import { DAILY_GAMES } from '../games/list';
import { dayResults } from './dailies';
import { type Day, dayAt } from './day';

const DAY_MS = 86_400_000;

export const shiftDay = (day: Day, days: number): Day => dayAt(Date.parse(day) + days * DAY_MS);

/** The days on which any daily game was played on its own date. */
export const daysPlayed = (): Day[] =>
  DAILY_GAMES.flatMap(({ id }) => dayResults(id))
    .filter(([, { onTheDay }]) => onTheDay)
    .map(([day]) => day);

/** For each of the days, by its time, how many in a row end with it. */
function runs(days: readonly Day[]): Map<number, number> {
  const lengths = new Map<number, number>();
  for (const time of [...new Set(days)].sort().map(Date.parse))
    lengths.set(time, (lengths.get(time - DAY_MS) ?? 0) + 1);
  return lengths;
}

/** Today may still be unplayed, and after travelling west, tomorrow may be played already. */
export function streakOn(today: Day, played: readonly Day[]): number {
  const lengths = runs(played);
  const near = [1, 0, -1].map((days) => lengths.get(Date.parse(today) + days * DAY_MS));
  return near.find(Boolean) ?? 0;
}

export const longestStreak = (played: readonly Day[]): number =>
  Math.max(0, ...runs(played).values());
