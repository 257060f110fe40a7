import { headway } from '../../core/medals';
import type { Words } from '../../ui/cabinet';
import { nameOf } from '../../ui/medals';
import { USUAL_WORDS } from '../../ui/usual-words';
import { whyItCrashed } from '../bird/parts';
import { marksOf, squareOf } from './marks';
import { narrateCourse } from './narration';
import type { Aloft } from './rules/game';

const starWords = (stars: number): string => `${stars} ${stars === 1 ? 'star' : 'stars'}`;

export const feathersWords: Words<Aloft> = {
  ...USUAL_WORDS,
  goal: ({ par }) =>
    `Take stars, and avoid the # and the ground. The most that you can take is ${par}.`,
  narrate: ({ view }) => narrateCourse(view),
  aim(game, options, { score, par, outcome }, owned) {
    const { medal, position, next } = headway(game, options, { score, par }, owned);
    const words = next && `${next.lacking} more for ${nameOf(next.medal)}`;
    if (outcome?.winner === 0) return { medal, position, words };
    // A course gives its medals only at the finish.
    const atFinish = medal > owned ? `Finish for ${nameOf(medal)}` : undefined;
    if (outcome || !words) return { medal: 0, position, words: atFinish };
    return { medal: 0, position, words: medal === 1 && atFinish ? `${atFinish}, ${words}` : words };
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
    ...(outcome ? [marksOf(view).map(squareOf).join('')] : []),
  ],
};
