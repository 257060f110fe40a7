// A run in marks, one for each five turns. They show where stars were lost, and not the route.
import type { Aloft } from './rules/game';

export const TURNS_A_MARK = 5;

/** The stars lost in those turns, or that the run was bound to crash by then, or never got there. */
export type Mark = number | 'crash' | 'unflown';

export function marksOf({ costs, flaps, outcome, turns }: Aloft): Mark[] {
  const lastMark = Math.ceil(flaps.length / TURNS_A_MARK) - 1;
  return Array.from({ length: Math.ceil(turns / TURNS_A_MARK) }, (_, mark) => {
    if (mark > lastMark) return 'unflown';
    const upToHere = costs.slice(0, (mark + 1) * TURNS_A_MARK);
    // From the turn that made a crash certain, nothing that follows was flown well.
    if (upToHere.includes('fatal') || (mark === lastMark && outcome?.winner === null))
      return 'crash';
    return (upToHere.slice(mark * TURNS_A_MARK) as number[]).reduce((sum, cost) => sum + cost, 0);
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
