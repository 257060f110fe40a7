// A run in six marks, one for each five turns. They show where stars were lost, and not the route.
import type { Aloft } from './rules/game';
import { TURNS } from './rules/flight';

export const TURNS_A_MARK = 5;

/** The stars lost in those turns, or that the run crashed in them, or never got there. */
export type Mark = number | 'crash' | 'unflown';

export function marksOf({ costs, flaps, outcome }: Aloft): Mark[] {
  const lastMark = Math.ceil(flaps.length / TURNS_A_MARK) - 1;
  return Array.from({ length: TURNS / TURNS_A_MARK }, (_, mark) => {
    if (mark > lastMark) return 'unflown';
    if (mark === lastMark && outcome?.winner === null) return 'crash';
    return costs
      .slice(mark * TURNS_A_MARK, (mark + 1) * TURNS_A_MARK)
      .reduce<number>((sum, cost) => sum + (cost === 'fatal' ? 0 : cost), 0);
  });
}

export function markWords(mark: Mark): string {
  if (typeof mark === 'string') return mark === 'crash' ? 'crashed' : 'not flown';
  return mark === 0 ? 'perfect' : `lost ${mark}`;
}

/** In a message, with the colours that the marks have on screen. */
export function squareOf(mark: Mark): string {
  if (typeof mark === 'string') return mark === 'crash' ? '⬛' : '⬜';
  return ['🟩', '🟨'][mark] ?? '🟥';
}
