import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Advice, Guide } from '../../play/guide';
import type { Visit } from '../../play/visit';
import { type Board, type Cabinet, NO_OFFERS } from '../../ui/cabinet';
import { stat } from '../../ui/play/parts';
import { adviceWords, type Puzzle, puzzleOffers } from '../../ui/play/puzzle';
import { soloSteering } from '../snakes/steering';
import { snakeSounds } from '../sounds';
import { keepLevel, mazeOffers } from './actions';
import { mazeAnimations } from './animations';
import { mapOf, WAYS } from './narration';
import { drawMaze } from './picture';
import type { Maze } from './rules/game';
import { stepping } from './stepping';
import { mazeWords, stepWords } from './words';

export const mazePuzzle: Puzzle<Maze> = {
  undoKeys: [],
  moveWords: (way) => `go ${WAYS[way]}`,
  countWords: stepWords,
  lossWords: ({ step, own, better, last }) =>
    last.par
      ? `Par was lost at step ${step}, by going ${WAYS[own[0]!]}. The green route goes ${WAYS[better[0]!]}.`
      : `At step ${step} you went ${WAYS[own[0]!]}, into a dead end. The green route goes ${WAYS[better[0]!]}.`,
};

const boardWith = (advice: () => Advice<Maze> | undefined): Board<Maze> => ({
  fillsScreen: false,
  draw(frame, ghosts) {
    const { level, pace } = frame.view;
    // Feeds depend on the body, so in an endless level a ghost is on another course.
    const beside = ghosts.filter(({ step }) => step === frame.step && !level.endlessWays);
    const map = (): unknown =>
      html`<div class="spoken">${mapOf(level).map((row) => html`<div>${row}</div>`)}</div>`;
    return html`${drawMaze(
      frame,
      beside.map(({ view }) => view),
      advice(),
    )}${pace ? nothing : guard([level], map)}`;
  },
  figures: ({ view, score }) =>
    view.level.endlessWays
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

/** `draftId` names the player's own level. */
export const cabinetFor = (visit: Visit, guide: Guide<Maze>, draftId?: string): Cabinet<Maze> => ({
  ...plainCabinet,
  board: boardWith(() => guide.advice),
  input: stepping(() => visit.loop),
  words: {
    ...mazeWords,
    goal: (view, options) => adviceWords(mazePuzzle, guide) ?? mazeWords.goal(view, options),
    advice: (frame) => adviceWords(mazePuzzle, guide) ?? mazeWords.advice(frame),
  },
  offers: (scene) => ({ ...mazeOffers(scene, draftId), ...puzzleOffers(scene, mazePuzzle, guide) }),
});
