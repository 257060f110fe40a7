import * as v from 'valibot';
import type { Game } from '../core/game';
import { entry, type Entry } from '../platform/storage/entry';
import type { Day } from './day';
import { Count } from './run-schema';

export const DayResultSchema = v.object({ best: Count, onTheDay: v.boolean() });
type DayResult = v.InferOutput<typeof DayResultSchema>;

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
