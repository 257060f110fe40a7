import { type Day, today } from '../data/day';

/** In the player's language, but by the calendar that daily games follow. */
export const formatDay = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(undefined, { ...parts, calendar: 'gregory', timeZone: 'UTC' });

/** The one form of a date, such as `Wed 30 Dec`. A day of another year names it. */
export function dayWords(day: Day): string {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric';
  return formatDay(day, { weekday: 'short', day: 'numeric', month: 'short', year });
}
