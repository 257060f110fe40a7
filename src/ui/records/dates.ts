import type { Day } from '../../data/day';

/** In the player's language, but by the calendar that daily games follow. */
export const formatDay = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(undefined, { ...parts, calendar: 'gregory', timeZone: 'UTC' });

interface WeekInfo {
  readonly firstDay: number;
}

/** Browsers have this as a method, as a property or not at all. */
const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
  navigator.language,
);

/** The day on which the player's calendars begin a week: 1 is Monday and 7 is Sunday. */
export const firstWeekday = (): number =>
  (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
