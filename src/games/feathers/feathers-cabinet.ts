import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Frame } from '../../play/frame';
import type { Cabinet } from '../../ui/cabinet';
import { stat } from '../../ui/play/parts';
import { asksForFlap, flapButtons, flapping, skyBoard } from '../bird/parts';
import './feathers.css';
import { type Lesson, lessonFor } from './lesson';
import { marksOf, squareOf } from './marks';
import { narrateCourse } from './narration';
import { overview } from './overview';
import { drawPaths, openPaths } from './paths';
import { coursePicture } from './picture';
import { lessonButton, watchButton } from './review';
import type { Aloft, FeathersState } from './rules/game';
import { flapsLeft, isSpent } from './rules/flight';
import { strip } from './strip';

function spentWords({ spent }: Aloft): string {
  const left = flapsLeft(spent).slice(1);
  if (spent === 0) return '1 to 4 work once, until all four are used.';
  return `Use ${left.join(', ').replace(/, (\d)$/, ' and $1')} to get all four back.`;
}

const starWords = (stars: number): string => `${stars} ${stars === 1 ? 'star' : 'stars'}`;

function cabinetWith(lesson?: Lesson): Cabinet<Aloft> {
  function overlay(frame: Frame<Aloft>): unknown {
    const { view, step } = frame;
    if (view.whole) return overview(view.whole, view.flaps);
    const paths = asksForFlap(frame) ? (lesson?.(view)?.paths ?? openPaths(view)) : [];
    return keyed(step, drawPaths(paths, view));
  }

  return {
    ...flapping,
    goal: ({ view }) =>
      `Take stars, and avoid the # and the ground. The most that you can take is ${view.par}.`,
    stats: ({ view }) => html`${stat('Score', view.score)}${stat('Par', view.par)}`,
    board: (frame) => skyBoard(frame, coursePicture(frame.view), strip(frame), overlay(frame)),
    narrate: ({ view }) => `${narrateCourse(view)} ${lesson?.(view)?.words ?? ''}`,
    controls({ view }, send) {
      const guidance = lesson?.(view);
      const noteOn = (flap: number): 'spent' | 'best' | undefined =>
        isSpent(view.spent, flap) ? 'spent' : flap === guidance?.flap ? 'best' : undefined;
      return html`<p class="coach ${guidance ? 'good' : 'muted'}">
          ${guidance?.words ?? spentWords(view)}
        </p>
        ${flapButtons(send, noteOn)}`;
    },
    verdict(ending) {
      const { outcome, who, view } = ending;
      if (outcome.winner === null)
        return `${flapping.verdict(ending)} in turn ${view.flaps.length}`;
      const short = view.par - view.score;
      return `${who.name} finished ${short > 0 ? `${short} short of` : 'on'} par ${view.par}`;
    },
    brief: ({ score, outcome }) =>
      outcome?.winner === 0 ? starWords(score) : `a crash with ${score}`,
    boast: ({ view, outcome }) => [
      `${starWords(view.score)}, par ${view.par}${outcome?.winner === null ? ', crashed' : ''}`,
      ...(outcome ? [marksOf(view).map(squareOf).join('')] : []),
    ],
    lead: (_, ghost) => `The ghost has ${starWords(ghost.score)} so far`,
    review: lessonButton,
    watchButton,
    teaching: ({ state, move }) => cabinetWith(lessonFor(state as FeathersState, move)),
  };
}

export const feathersCabinet = cabinetWith();
