interface WeekInfo {
  readonly firstDay: number;
}

/** Browsers have this as a method, as a property or not at all. */
const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
  // This is the locale in which dates are written. Unlike `navigator.language`, it is always a valid tag.
  new Intl.DateTimeFormat().resolvedOptions().locale,
);

/** The day on which the player's calendars begin a week: 1 is Monday and 7 is Sunday. */
export const firstWeekday = (): number =>
  (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
