import { DAILY_GAMES, versionsOf } from '../games/catalog';
import { summaryOfDays } from './dailies';
import { type Day, numberOf } from './day';

/** A set of days, each as its number of days since 1970. */
type Days = ReadonlySet<number>;

/** The days on which any daily game was played on its own date. */
export const daysPlayed = (): Days =>
  new Set(DAILY_GAMES.flatMap(versionsOf).flatMap((game) => summaryOfDays(game).onTheDay));

function streakUpTo(last: number, played: Days): number {
  let streak = 0;
  while (played.has(last - streak)) streak++;
  return streak;
}

/** Today may still be unplayed, and after travelling west, tomorrow may be played already. */
export function streakOn(today: Day, played: Days): number {
  const latest = [1, 0, -1].map((days) => numberOf(today) + days).find((day) => played.has(day));
  return latest === undefined ? 0 : streakUpTo(latest, played);
}

export const longestStreak = (played: Days): number =>
  [...played]
    .filter((day) => !played.has(day + 1))
    .reduce((most, last) => Math.max(most, streakUpTo(last, played)), 0);
