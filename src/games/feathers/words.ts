import { headway } from '../../core/medals';
import type { Words } from '../../ui/cabinet';
import { nameOf } from '../../ui/medals';
import { USUAL_WORDS } from '../../ui/usual-words';
import { whyItCrashed } from '../bird/parts';
import { marksOf, squareOf } from './marks';
import { courseTitle, starWords } from './names';
import { narrateCourse } from './narration';
import type { Aloft } from './rules/game';

export const feathersWords: Words<Aloft> = {
  ...USUAL_WORDS,
  goal: ({ par }) =>
    `Take stars, and avoid the # and the ground. The most that you can take is ${par}.`,
  name: courseTitle,
  narrate: ({ view }) => narrateCourse(view),
  // A course gives its medals only at the finish. Until then the player has par to aim for.
  aim(game, options, { score, par, outcome }, owned) {
    if (outcome?.winner !== 0) return undefined;
    const { medal, position, next } = headway(game, options, { score, par }, owned);
    return { medal, position, words: next && `${next.lacking} more for ${nameOf(next.medal)}` };
  },
  lead: (_, ghost) => `The ghost has ${starWords(ghost.score)} so far`,
  verdict(end) {
    const { outcome, who, view } = end;
    if (outcome.winner === null) return `${whyItCrashed(end)} in turn ${view.flaps.length}`;
    const short = view.par - view.score;
    return `${who.name} finished ${short > 0 ? `${short} short of` : 'on'} par ${view.par}`;
  },
  brief: ({ score, outcome }) =>
    outcome?.winner === 0 ? starWords(score) : `a crash with ${score}`,
  boast: ({ view, outcome }) => [
    `${starWords(view.score)}, par ${view.par}${outcome?.winner === null ? ', crashed' : ''}`,
    ...(view.level || view.kind !== 'classic' ? [courseTitle(view)] : []),
    ...(outcome && !view.level ? [marksOf(view).map(squareOf).join('')] : []),
  ],
};
