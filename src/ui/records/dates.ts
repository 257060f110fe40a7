import type { Day } from '../../data/day';

/** In the player's language, but by the calendar that daily games follow. */
export const formatDay = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(undefined, { ...parts, calendar: 'gregory', timeZone: 'UTC' });
