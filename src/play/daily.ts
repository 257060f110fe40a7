import * as v from 'valibot';
import type { Game } from '../core/game';
import { entry, type Entry } from '../platform/storage/entry';
import { Count } from './run-schema';

/** A calendar date, as `2026-12-25`. It belongs to no time zone. */
export type Day = string;

/** Counted in UTC, where every day is as long as any other. */
export const dayAt = (utc: number): Day => new Date(utc).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  dayAt(Date.parse(text)) === text;

export const today = (): Day => dayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);
export const seedOf = (day: Day): number => Number(day.replaceAll('-', ''));

export const dayOf = (seed: number): Day =>
  String(seed)
    .padStart(8, '0')
    .replace(/(....)(..)/, '$1-$2-');

export const DayResultSchema = v.object({ best: Count, onTheDay: v.boolean() });
export type DayResult = v.InferOutput<typeof DayResultSchema>;

export const dayResult = (game: Game, day: Day): Entry<DayResult> =>
  entry(`daily/${game.id}/${day}`, DayResultSchema);

/** Keeps the better of what is stored and `result`, and returns whether that changed anything. */
export function improveDay(game: Game, day: Day, result: DayResult): boolean {
  const stored = dayResult(game, day);
  const old = stored.read();
  const best = Math.max(old?.best ?? 0, result.best);
  const onTheDay = result.onTheDay || (old?.onTheDay ?? false);
  if (best === old?.best && onTheDay === old.onTheDay) return false;
  stored.write({ best, onTheDay });
  return true;
}
