// The days of the week, on which the puzzles' dailies differ.

/** The Monday from which each weekday has its own kind of puzzle. */
export const FIRST_WEEK = '2026-12-28';

/** What each month adds to the weekday, in Tomohiko Sakamoto's method. It needs no `Date`. */
const MONTH_OFFSETS = [0, 3, 2, 5, 0, 3, 5, 1, 4, 6, 2, 4];

/** The weekday of a date such as `2026-12-28`, from 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: string): number {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return (years + leapDays + MONTH_OFFSETS[month - 1]! + day + 6) % 7;
}

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];
