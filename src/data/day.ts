import { weekdayOf } from '../core/week';

/** A calendar date, as `2026-12-25`. It belongs to no time zone. */
export type Day = string;

/** Counted in UTC, where every day is as long as any other. */
export const dayAt = (utc: number): Day => new Date(utc).toISOString().slice(0, 10);

/** `Date` takes a day past its month's end for one of the next month. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(-2));

const DAY_MS = 86_400_000;
/** In days since 1970. */
export const numberOf = (day: Day): number => Date.parse(day) / DAY_MS;
export const dayNumbered = (number: number): Day => dayAt(number * DAY_MS);
export const shiftDay = (day: Day, days: number): Day => dayAt(Date.parse(day) + days * DAY_MS);

export const today = (): Day => dayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);
export const seedOf = (day: Day): number => Number(day.replaceAll('-', ''));

export const dayOf = (seed: number): Day =>
  String(seed)
    .padStart(8, '0')
    .replace(/(....)(..)/, '$1-$2-');

/** A week runs from Monday to Sunday, and goes by its Monday. */
export const mondayOf = (day: Day): Day => shiftDay(day, -weekdayOf(day));

export const daysOfWeek = (monday: Day): Day[] =>
  Array.from({ length: 7 }, (_, weekday) => shiftDay(monday, weekday));
