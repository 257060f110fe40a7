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
    if (!next) return medal || owned ? { medal, words: undefined } : undefined;
    // "108 more for Platinum" beside Silver would seem to skip Gold, which the player has already.
    const words =
      owned > medal
        ? `Your next medal: ${nameOf(next.medal)} at ${result.score + next.lacking}`
        : `${next.lacking} more for ${nameOf(next.medal)}`;
    return { medal, words };
  },
  lead: (own, ghost) => gapWords(own.score - ghost.score),
  figure: ({ score }) => ({ picture: banner(score) }),
  result: ({ score }) => [`Final score ${score}`],
  brief: ({ score }) => String(score),
  sharedLines: ({ score }) => [`Score ${score}`],
};
