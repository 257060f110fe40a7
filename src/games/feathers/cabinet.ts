import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import type { Visit } from '../../play/visit';
import { byDevice } from '../../ui/by-device';
import { type Cabinet, NO_OFFERS, type Scene } from '../../ui/cabinet';
import { flapButtons, flapInput, type FlapNote } from '../bird/parts';
import { basicOffered, feathersOffers } from './actions';
import { boardWith, NO_LAYERS } from './board/board';
import './feathers.css';
import { otherRoutes, partingWords } from './friends';
import { LAST_BASIC } from './learning';
import { KIND_SENTENCES } from './names';
import { pencilOffers } from './pencil/actions';
import { paper } from './pencil/paper';
import { Pencil } from './pencil/pencil';
import { choiceWords, sketchWords, tipWords } from './pencil/words';
import type { FeathersView } from './rules/game';
import { canFlap, type Holding } from './rules/hand';
import { shortCourse } from './rules/short-courses';
import { feathersWords } from './words';

export function handNote(view: FeathersView, flap: number): FlapNote | undefined {
  if (canFlap(view, flap)) return undefined;
  return view.hand.includes(flap) ? 'spent' : 'none';
}

/** For replays, in which nobody flies or sketches. */
export const plainCabinet: Cabinet<FeathersView> = {
  board: boardWith(NO_LAYERS),
  input: { ...flapInput, controls: () => html`` },
  words: feathersWords,
  offers: NO_OFFERS,
};

const howTo = (isLearning: boolean): TemplateResult =>
  html`<p class="pencil-keys" ?data-known=${!isLearning}>
    ${byDevice(
      'Tap rings to sketch. The buttons fly.',
      'Up and Down point, Right sketches, Left rubs out. Digits fly.',
      'X sketches the chosen flap, Y rubs out, A flies.',
    )}
  </p>`;

/**
 * A newcomer who has only tapped Play is asked to learn or skip before anything flies. One who has
 * come by the course's own address gets the same offer, beside a board that is ready.
 */
export function cabinetFor(visit: Visit, hasComeFromApp: boolean): Cabinet<FeathersView> {
  const pencil = new Pencil(visit);
  const isWaitingForAnswer = (): boolean => hasComeFromApp && basicOffered(visit) !== undefined;

  function handLeft(): Holding | undefined {
    const { flaps, tip } = pencil.sketch;
    return flaps.length > 0 && !tip.outcome ? tip : undefined;
  }

  /** The one sentence under the board. */
  function coach(view: FeathersView): string {
    const { sketch } = pencil;
    if (sketch.flaps.length > 0) return sketchWords(sketch);
    if (view.level) return shortCourse(view.level).sentence;
    if (basicOffered(visit)) return 'New to Feathers? Five short courses teach it in two minutes.';
    return view.flaps.length === 0 ? KIND_SENTENCES[view.kind] : '';
  }

  /** While the pencil is in use, a screen reader tells of it, and not of the bird again. */
  function narrate(frame: Frame<FeathersView>): string {
    const { sketch, chosen } = pencil;
    const isChoice = chosen !== undefined && sketch.choices.includes(chosen);
    const place = sketch.flaps.length > 0 ? tipWords(sketch) : feathersWords.narrate(frame);
    return isChoice ? `${choiceWords(sketch, chosen)} ${place}` : place;
  }

  function caption({ frame: { view } }: Scene<FeathersView>): string | undefined {
    const [best] = view.outcome ? otherRoutes(visit, view) : [];
    return best && partingWords(best, view);
  }

  /** A gamepad points the pencil by moving among the buttons that fly. */
  function pointAtButton({ target }: FocusEvent): void {
    if ((target as Element).matches('[data-gamepad] .flaps button'))
      pencil.choose(Number((target as HTMLButtonElement).value));
  }

  return {
    board: boardWith({
      overlay: (view) => (isWaitingForAnswer() ? nothing : paper(view, pencil)),
      handLeft,
      others: (view) => otherRoutes(visit, view),
    }),
    input: {
      ...flapInput,
      listen(screen, _send, _frame, signal) {
        screen.addEventListener('focusin', pointAtButton, { signal });
      },
      controls({ view }, send): TemplateResult {
        const [next] = pencil.sketch.flaps;
        const noteOn = (flap: number): FlapNote | undefined =>
          flap === next ? 'sketched' : handNote(view, flap);
        if (isWaitingForAnswer()) return html`<div class="flaps unasked"></div>`;
        const isLearning = view.flaps.length === 0 || (view.level > 0 && view.level <= LAST_BASIC);
        return html`${howTo(isLearning)}${flapButtons(send, noteOn)}`;
      },
    },
    words: { ...feathersWords, goal: coach, advice: ({ view }) => coach(view), narrate, caption },
    offers: (scene) => feathersOffers(scene, pencilOffers(pencil)),
  };
}
