import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import type { Guide } from '../../play/guide';
import type { Visit } from '../../play/visit';
import type { Action } from '../../ui/actions';
import { byDevice } from '../../ui/by-device';
import { type Cabinet, NO_OFFERS, type Scene } from '../../ui/cabinet';
import { adviceWords, type Puzzle, puzzleOffers, reviewTitle, STUCK } from '../../ui/play/puzzle';
import { asksForFlap, flapButtons, flapInput, type FlapNote } from '../bird/parts';
import { basicOffered, feathersOffers } from './actions';
import { boardWith } from './board/board';
import { listenOnBoard } from './board/touch';
import { PAGE } from './board/window';
import './feathers.css';
import { otherRoutes, partingWords } from './friends';
import { isBasic } from './learning';
import { KIND_SENTENCES, turnWords } from './names';
import { choiceWords, refusalWords, whatLiesFrom } from './narration';
import { Pilot } from './pilot';
import { lessonOn } from './review/solver';
import { type FeathersView, safeFlaps } from './rules/game';
import { canFlap, unspent } from './rules/hand';
import { shortCourse } from './rules/short-courses';
import { feathersWords } from './words';

export const feathersPuzzle: Puzzle<FeathersView> = {
  // A gamepad's Y presses Backspace.
  undoKeys: ['arrowleft', 'backspace'],
  moveWords: (flap) => `flap ${flap}`,
  countWords: turnWords,
  lossWords({ last, step }) {
    const { cost, own, better, trick } = lessonOn(last, step);
    const advice = `The green ${better[0]} is better.${trick ? ` ${trick}.` : ''}`;
    if (cost === 'fatal') return `Your red ${own[0]} left no way on. ${advice}`;
    return `Your red ${own[0]} cost ${cost === 1 ? 'a star' : `${cost} stars`}. ${advice}`;
  },
};

/** For replays, in which nobody flies. */
export const plainCabinet: Cabinet<FeathersView> = {
  board: boardWith(() => ({})),
  input: { ...flapInput, controls: () => html`` },
  words: feathersWords,
  offers: NO_OFFERS,
};

const HOW_TO_FLY = byDevice(
  'Tap a ring, or its button.',
  'Keys 0 to 4 fly, and Left undoes.',
  'The d-pad chooses, A flies, Y undoes.',
);
const HOW_TO_LOOK = byDevice(
  'Drag the board to look ahead.',
  'Keys 0 to 4 fly. [ and ] look ahead.',
  'A flies, and Y undoes.',
);

/** A gamepad's X presses Insert. */
const pilotActions = (pilot: Pilot): Action[] => [
  {
    label: 'Point higher',
    keys: ['arrowup'],
    repeats: true,
    run: () => pilot.chooseNext('higher'),
  },
  {
    label: 'Point lower',
    keys: ['arrowdown'],
    repeats: true,
    run: () => pilot.chooseNext('lower'),
  },
  { label: 'Fly there', keys: ['arrowright', 'insert'], run: () => pilot.flyChosen() },
  {
    label: 'Look ahead',
    keys: [']', 'pagedown'],
    repeats: true,
    run: () => pilot.lookAt(pilot.left + PAGE),
  },
  {
    label: 'Look back',
    keys: ['[', 'pageup'],
    repeats: true,
    run: () => pilot.lookAt(pilot.left - PAGE),
  },
];

/**
 * A newcomer who has only tapped Play is asked to learn or skip before anything flies. One who has
 * come by the course's own address, or to race a friend, gets the same offer, beside a board that is ready.
 */
export function cabinetFor(
  visit: Visit,
  guide: Guide<FeathersView>,
  hasComeFromApp: boolean,
): Cabinet<FeathersView> {
  const pilot = new Pilot(visit);
  const isWaiting = (): boolean =>
    hasComeFromApp && visit.ghosts.length === 0 && basicOffered(visit) !== undefined;

  /** The one sentence under the board. */
  function coach({ view, refused }: Pick<Frame<FeathersView>, 'view' | 'refused'>): string {
    const advice = adviceWords(feathersPuzzle, guide);
    if (refused !== undefined && safeFlaps(view).length > 0) return refusalWords(view, refused);
    if (advice) return advice;
    if (safeFlaps(view).length === 0) return STUCK;
    if (view.level) return shortCourse(view.level).sentence;
    if (basicOffered(visit)) return 'New to Feathers? Five lessons teach it in two minutes.';
    return view.flaps.length === 0 ? KIND_SENTENCES[view.kind] : '';
  }

  /** A screen reader tells of what the player looks or points at, and not of the bird again. */
  function narrate(frame: Frame<FeathersView>): string {
    const { lookingAt, chosen } = pilot;
    if (lookingAt !== undefined) return whatLiesFrom(frame.view, lookingAt);
    const place = feathersWords.narrate(frame);
    return chosen === undefined ? place : `${choiceWords(frame.view, chosen)} ${place}`;
  }

  function caption({ frame: { view } }: Scene<FeathersView>): string | undefined {
    const [best] = view.outcome ? otherRoutes(visit, view) : [];
    return best ? partingWords(best, view) : reviewTitle(guide);
  }

  function noteOn(view: FeathersView, flap: number): FlapNote | undefined {
    if (!canFlap(view, flap)) return view.hand.includes(flap) ? 'spent' : 'none';
    if (!safeFlaps(view).includes(flap)) return 'fatal';
    return flap === guide.advice?.better[0] ? 'best' : undefined;
  }

  /** A gamepad points at a landing place by moving among the buttons. */
  function pointAtButton({ target }: FocusEvent): void {
    if ((target as Element).matches('[data-gamepad] .flaps button'))
      pilot.choose(Number((target as HTMLButtonElement).value));
  }

  return {
    board: boardWith((view) => ({
      lookingAt: pilot.lookingAt,
      chosen: pilot.chosen,
      advice: guide.advice,
      isWaiting: isWaiting(),
      others: view.outcome ? otherRoutes(visit, view) : [],
    })),
    input: {
      ...flapInput,
      listen(screen, _send, frame, signal) {
        screen.addEventListener('focusin', pointAtButton, { signal });
        listenOnBoard(screen, frame, pilot, signal);
      },
      controls({ view }, send): TemplateResult {
        if (isWaiting()) return html`<div class="flaps unasked"></div>`;
        const isTold =
          !guide.review && !guide.advice && (view.flaps.length === 0 || isBasic(view.level));
        const howTo = html`<p class="how-to-fly">${view.level ? HOW_TO_FLY : HOW_TO_LOOK}</p>`;
        const held = (flap: number): number => unspent(view).filter((one) => one === flap).length;
        return html`${isTold ? howTo : nothing}${flapButtons(send, (flap) => noteOn(view, flap), held)}`;
      },
    },
    words: {
      ...feathersWords,
      goal: () => coach(visit.loop.frame as Frame<FeathersView>),
      advice: coach,
      narrate,
      caption,
    },
    offers: (scene) => ({
      ...feathersOffers(scene),
      ...puzzleOffers(scene, feathersPuzzle, guide),
      unseen: asksForFlap(scene.frame) ? pilotActions(pilot) : [],
    }),
  };
}
