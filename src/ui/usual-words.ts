import { medalProgress } from '../core/medals';
import { courseOf } from '../data/courses';
import { banner } from './banner';
import type { Words } from './cabinet';
import { dayWords } from './dates';
import { nameOf } from './medals';
import { gapWords } from './result-words';

/** What a game with a plain score says. A game's own words take the place of any of these. */
export const USUAL_WORDS: Omit<Words, 'goal' | 'cause'> = {
  name: () => undefined,
  caption: () => undefined,
  savedRun: ({ run, isFresh, score }) => {
    const { day } = courseOf(run, isFresh);
    return `run${day ? ` of ${dayWords(day)}` : ''}, score ${score}`;
  },
  advice: () => undefined,
  remaining: () => undefined,
  narrate: ({ score }) => `${score} points`,
  aim(game, options, { result }, owned) {
    const { medal, next } = medalProgress(game, options, result, owned);
    const words = next && `${next.lacking} more for ${nameOf(next.medal)}`;
    return medal || owned || next ? { medal, words } : undefined;
  },
  lead: (own, ghost) => gapWords(own.score - ghost.score),
  figure: ({ score }) => ({ picture: banner(score) }),
  result: ({ score }) => [`Final score ${score}`],
  brief: ({ score }) => String(score),
  sharedLines: ({ score }) => [`Score ${score}`],
};
