import { DIRECTIONS } from '../../core/direction';
import type { Result, Terms } from '../../core/game';
import { SIZE_AND_PACE } from '../snakes/rules/arena';

/** Levels up to this one can be finished, and the rest are endless. */
export const TO_FINISH = 24;
const LEVELS = 30;

/** For each endless level, the score for Bronze. Silver to Platinum ask 2, 4 and 7 times as much. */
const BRONZE = [100, 90, 80, 110, 60, 120];

const hasFinished = ({ par }: Result): number => Number(par !== undefined);

export const terms: Terms = {
  id: 'maze',
  version: 1,
  options: {
    level: { values: Array.from({ length: LEVELS }, (_, at) => String(at + 1)), default: '1' },
    pace: { values: ['turns', ...SIZE_AND_PACE.pace.values], default: 'relaxed' },
  },
  takesLevel: true,
  moveCount: DIRECTIONS.length,
  seats: () => 1,
  medals({ level, pace }, par) {
    const bronze = BRONZE[Number(level) - TO_FINISH - 1];
    // A level that a player drew has a par of 0, since nobody has proved one.
    if (!par) return bronze ? [1, 2, 4, 7].map((times) => times * bronze) : [];
    const isBrisk = pace === 'normal' || pace === 'fast';
    return [Infinity, Math.floor(par * 1.25), par, ...(isBrisk ? [par] : [])];
  },
  // Of two finishes the shorter is better, and of two endless runs the higher score.
  rank: (a, b) => hasFinished(b) - hasFinished(a) || (a.score - b.score) * (hasFinished(a) || -1),
};
