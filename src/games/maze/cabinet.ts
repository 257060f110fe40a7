import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Visit } from '../../play/visit';
import { type Board, type Cabinet, NO_OFFERS } from '../../ui/cabinet';
import { stat } from '../../ui/play/parts';
import { soloSteering } from '../snakes/steering';
import { snakeSounds } from '../sounds';
import { keepLevel, mazeOffers } from './actions';
import { mazeAnimations } from './animations';
import { type Advice, Hints } from './hints';
import { mapOf } from './narration';
import { drawMaze, type Pointer } from './picture';
import { rowsOf } from './rules/board';
import type { Maze } from './rules/game';
import { stepping } from './stepping';
import { mazeWords } from './words';

const boardWith = (pointerOn: (view: Maze) => Pointer | undefined): Board<Maze> => ({
  aspect: ({ level }) => level.columns / rowsOf(level),
  draw(frame, ghosts) {
    const { level, pace } = frame.view;
    // Feeds depend on the body, so in an endless level a ghost is on another course.
    const beside = ghosts.filter(({ step }) => step === frame.step && !level.waysOn);
    const map = (): unknown =>
      html`<div class="spoken">${mapOf(level).map((row) => html`<div>${row}</div>`)}</div>`;
    return html`${drawMaze(
      frame,
      beside.map(({ view }) => view),
      pointerOn(frame.view),
    )}${pace ? nothing : guard([level], map)}`;
  },
  figures: ({ view, score }) =>
    view.level.waysOn
      ? stat('Score', score)
      : html`${stat('Steps', view.steps)}${view.par ? stat('Par', view.par) : nothing}`,
  sounds: snakeSounds,
  animations: mazeAnimations,
});

/** For replays, in which nobody plays. */
export const plainCabinet: Cabinet<Maze> = {
  board: boardWith(() => undefined),
  input: soloSteering,
  words: mazeWords,
  offers: NO_OFFERS,
  linkActions: keepLevel,
};

/** `draftId` names the player's own level, and `review` is what a review says of a position. */
export function cabinetFor(
  visit: Visit,
  draftId: string | undefined,
  review: (view: Maze) => Advice | undefined = () => undefined,
): Cabinet<Maze> {
  const hints = new Hints(visit);
  const adviceOn = (view: Maze): Advice | undefined => hints.adviceOn(view) ?? review(view);
  return {
    ...plainCabinet,
    board: boardWith((view) => adviceOn(view)?.pointer),
    input: stepping(() => visit.loop),
    words: {
      ...mazeWords,
      goal: (view, options) => adviceOn(view)?.words ?? mazeWords.goal(view, options),
      advice: (frame) => adviceOn(frame.view)?.words ?? mazeWords.advice(frame),
    },
    offers: (scene) => mazeOffers(scene, draftId, hints),
  };
}
