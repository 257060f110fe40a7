import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Frame } from '../../play/frame';
import type { Cabinet } from '../../ui/cabinet';
import { stat } from '../../ui/play/parts';
import { usualActions } from '../../ui/play/usual-actions';
import { asksForFlap, flapButtons, flapping, sky, skyBoard } from '../bird/parts';
import './feathers.css';
import type { Lesson } from './lesson';
import { overview } from './overview';
import { drawPaths, openPaths } from './paths';
import { coursePicture } from './picture';
import { review } from './review';
import type { Aloft } from './rules/game';
import { flapsLeft, isSpent } from './rules/flight';
import { strip } from './strip';
import { feathersWords } from './words';

function spentWords({ spent }: Aloft): string {
  const left = flapsLeft(spent).slice(1);
  if (spent === 0) return '1 to 4 work once, until all four are used.';
  return `Use ${left.join(', ').replace(/, (\d)$/, ' and $1')} to get all four back.`;
}

/** A lesson draws its better route in place of the lines that show where each flap goes. */
export function feathersCabinet(lesson?: Lesson): Cabinet<Aloft> {
  function overlay(frame: Frame<Aloft>): unknown {
    const { view, step } = frame;
    if (view.whole) return overview(view.whole, view.flaps);
    const paths = asksForFlap(frame) ? (lesson?.(view)?.paths ?? openPaths(view)) : [];
    return keyed(step, drawPaths(paths, view));
  }

  return {
    board: {
      ...sky,
      draw: (frame) => skyBoard(frame, coursePicture(frame.view), strip(frame), overlay(frame)),
      figures: ({ view }) => html`${stat('Score', view.score)}${stat('Par', view.par)}`,
    },
    input: {
      ...flapping,
      controls({ view }, send) {
        const guidance = lesson?.(view);
        const noteOn = (flap: number): 'spent' | 'best' | undefined =>
          isSpent(view.spent, flap) ? 'spent' : flap === guidance?.flap ? 'best' : undefined;
        return html`<p class="coach ${guidance ? 'good' : 'muted'}">
            ${guidance?.words ?? spentWords(view)}
          </p>
          ${flapButtons(send, noteOn)}`;
      },
    },
    words: {
      ...feathersWords,
      narrate: (frame) => `${feathersWords.narrate(frame)} ${lesson?.(frame.view)?.words ?? ''}`,
    },
    actions: (scene) => [...review(scene), ...usualActions(scene)],
  };
}
