import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Frame } from '../../play/frame';
import type { Visit } from '../../play/visit';
import { byDevice } from '../../ui/by-device';
import type { Board, Cabinet } from '../../ui/cabinet';
import { stat } from '../../ui/play/parts';
import { asksForFlap, flapButtons, type FlapNote, flapping, sky, skyBoard } from '../bird/parts';
import { basicOffered, feathersActions } from './actions';
import { courseMap } from './board/map';
import { coursePicture } from './board/picture';
import { strip } from './board/strip';
import './feathers.css';
import { KIND_SENTENCES } from './names';
import { pencilActions } from './pencil/actions';
import { paper } from './pencil/paper';
import { Pencil } from './pencil/pencil';
import { choiceWords, sketchWords, tipWords } from './pencil/words';
import type { Aloft } from './rules/game';
import { canFlap } from './rules/hand';
import { shortCourse } from './rules/short-courses';
import { feathersWords } from './words';

const HOW_TO_SKETCH = 'Pick rings to sketch a route. The buttons fly.';

/** The board, with what lies over it while a flap is asked for. */
export const boardWith = (overlay: (view: Aloft) => unknown): Board<Aloft> => ({
  ...sky,
  draw(frame) {
    const { view, step } = frame;
    const over = view.whole
      ? courseMap(view.whole, view.flaps)
      : asksForFlap(frame) && keyed(step, overlay(view));
    return skyBoard(frame, coursePicture(view), strip(frame), over || nothing);
  },
  figures: ({ view }) => html`${stat('Score', view.score)}${stat('Par', view.par)}`,
});

export function handNote(view: Aloft, flap: number): FlapNote | undefined {
  if (canFlap(view, flap)) return undefined;
  return view.hand.includes(flap) ? 'spent' : 'none';
}

/** For replays, in which nobody flies or sketches. */
export const plainCabinet: Cabinet<Aloft> = {
  board: boardWith(() => nothing),
  input: { ...flapping, controls: () => html`` },
  words: feathersWords,
  actions: () => [],
};

const pencilKeys = html`<p class="pencil-keys">
  ${byDevice('', 'The arrow keys sketch, and the digits fly.', 'X sketches the chosen flap, Y rubs out, A flies.')}
</p>`;

export function cabinetFor(visit: Visit): Cabinet<Aloft> {
  const pencil = new Pencil(visit);

  /** The one sentence under the board. */
  function coach(view: Aloft): string {
    const { sketch } = pencil;
    if (sketch.flaps.length > 0) return sketchWords(sketch);
    if (view.level) return shortCourse(view.level).sentence || HOW_TO_SKETCH;
    if (basicOffered(visit)) return 'New to Feathers? Five short courses teach it in two minutes.';
    return view.flaps.length === 0 ? `${KIND_SENTENCES[view.kind]} ${HOW_TO_SKETCH}` : '';
  }

  /** While the pencil is in use, a screen reader tells of it, and not of the bird again. */
  function narrate(frame: Frame<Aloft>): string {
    const { sketch, chosen } = pencil;
    const isChoice = chosen !== undefined && sketch.choices.includes(chosen);
    const place = sketch.flaps.length > 0 ? tipWords(sketch) : feathersWords.narrate(frame);
    return isChoice ? `${choiceWords(sketch, chosen)} ${place}` : place;
  }

  /** A gamepad points the pencil by moving among the buttons that fly. */
  function pointAtButton({ target }: FocusEvent): void {
    if ((target as Element).matches('[data-gamepad] .flaps button'))
      pencil.choose(Number((target as HTMLButtonElement).value));
  }

  return {
    board: boardWith((view) => paper(view, pencil)),
    input: {
      ...flapping,
      listen(screen, _send, _frame, signal) {
        screen.addEventListener('focusin', pointAtButton, { signal });
      },
      controls({ view }, send): TemplateResult {
        const [next] = pencil.sketch.flaps;
        const noteOn = (flap: number): FlapNote | undefined =>
          flap === next ? 'sketched' : handNote(view, flap);
        return html`${pencilKeys}${flapButtons(send, noteOn)}`;
      },
    },
    words: { ...feathersWords, goal: coach, advice: ({ view }) => coach(view), narrate },
    actions: (scene) => feathersActions(scene, pencilActions(pencil)),
  };
}
