// A run as a row of marks, one for each star of par. It shows when stars were lost, and not the route.
import type { FeathersView } from './rules/game';

export type Mark = 'taken' | 'lost' | 'crash';

const times = (count: number, mark: Mark): Mark[] => Array<Mark>(count).fill(mark);

export function marksOf({ costs, takings, outcome }: FeathersView): Mark[] {
  const marks = takings.flatMap((taken, turn) => {
    const cost = costs[turn];
    return [...times(taken, 'taken'), ...times(typeof cost === 'number' ? cost : 0, 'lost')];
  });
  return outcome?.winner === null ? [...marks, 'crash'] : marks;
}

/** How each mark is written in a shared message. */
export const EMOJI: Readonly<Record<Mark, string>> = { taken: '⭐', lost: '⚫', crash: '💥' };
