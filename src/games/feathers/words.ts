import { medalProgress } from '../../core/medals';
import { banner } from '../../ui/banner';
import type { Words } from '../../ui/cabinet';
import { nameOf } from '../../ui/medals';
import { USUAL_WORDS } from '../../ui/usual-words';
import { whyItCrashed } from '../bird/parts';
import { starsOfPar } from './info';
import { EMOJI, marksOf } from './marks';
import { courseTitle, starWords } from './names';
import { narrateCourse } from './narration';
import type { FeathersView } from './rules/game';

export const feathersWords: Words<FeathersView> = {
  ...USUAL_WORDS,
  goal: ({ par }) =>
    `Take stars, and avoid the # and the ground. Par, the most that you can take, is ${par}.`,
  name: courseTitle,
  narrate: ({ view }) => narrateCourse(view),
  // A course gives its medals only at the finish. Until then the player has par to aim for.
  aim(game, options, { score, par, outcome }, owned) {
    if (outcome?.winner !== 0) return undefined;
    const { medal, next } = medalProgress(game, options, { score, par }, owned);
    return { medal, words: next && `${next.lacking} more for ${nameOf(next.medal)}` };
  },
  lead: (_, ghost) => `The ghost has ${starWords(ghost.score)} so far`,
  cause(end) {
    const { outcome, who = 'You', view } = end;
    if (outcome.winner === null) return `${whyItCrashed(end)} in turn ${view.flaps.length}`;
    return view.score === view.par ? `${who} finished on par` : `${who} finished`;
  },
  figure: ({ view }) => ({
    picture: banner(view.score),
    unit: `of a possible ${starWords(view.par)}`,
  }),
  result: ({ view }) => [starsOfPar(view)],
  brief: ({ score, outcome }) =>
    outcome?.winner === 0 ? starWords(score) : `a crash with ${starWords(score)}`,
  sharedLines({ view, outcome }) {
    const crashed = outcome?.winner === null ? ', crashed' : '';
    const headline = `${courseTitle(view)}: ${starsOfPar(view)}${crashed}`;
    if (!outcome) return [headline];
    const emoji = marksOf(view).map((mark) => EMOJI[mark]);
    return [headline, emoji.join('')];
  },
};
