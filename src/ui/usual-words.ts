import { headway } from '../core/medals';
import type { Words } from './cabinet';
import { nameOf } from './medals';
import { gapWords } from './result-words';

/** What a game with a plain score says. A game's own words take the place of any of these. */
export const USUAL_WORDS: Omit<Words, 'goal' | 'verdict'> = {
  name: () => undefined,
  caption: () => undefined,
  advice: () => undefined,
  remaining: () => undefined,
  narrate: ({ score }) => `${score} points`,
  aim(game, options, { result }) {
    const { medal, position, next } = headway(game, options, result);
    const words = next && `${next.lacking} more for ${nameOf(next.medal)}`;
    return medal || next ? { medal, position, words } : undefined;
  },
  lead: (own, ghost) => gapWords(own.score - ghost.score),
  result: ({ score }) => [`Final score ${score}`],
  brief: ({ score }) => String(score),
  boast: ({ score }) => [`Score ${score}`],
};
