import { headway } from '../core/medals';
import { dayOfSetup } from '../data/daily-setups';
import type { Words } from './cabinet';
import { dayWords } from './dates';
import { nameOf } from './medals';
import { gapWords } from './result-words';

/** What a game with a plain score says. A game's own words take the place of any of these. */
export const USUAL_WORDS: Omit<Words, 'goal' | 'verdict'> = {
  name: () => undefined,
  caption: () => undefined,
  savedRun: ({ run, score }) => {
    const day = dayOfSetup(run);
    return `run${day ? ` of ${dayWords(day)}` : ''}, score ${score}`;
  },
  advice: () => undefined,
  remaining: () => undefined,
  narrate: ({ score }) => `${score} points`,
  aim(game, options, { result }, owned) {
    const { medal, position, next } = headway(game, options, result, owned);
    const words = next && `${next.lacking} more for ${nameOf(next.medal)}`;
    return medal || owned || next ? { medal, position, words } : undefined;
  },
  lead: (own, ghost) => gapWords(own.score - ghost.score),
  result: ({ score }) => [`Final score ${score}`],
  brief: ({ score }) => String(score),
  sharedLines: ({ score }) => [`Score ${score}`],
};
