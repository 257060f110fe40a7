import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Board, Cabinet } from '../../ui/cabinet';
import { stat } from '../../ui/play/parts';
import { snakeSounds } from '../sounds';
import { keepLevel, mazeActions } from './actions';
import { editorAt, LIST } from './addresses';
import { mazeAnimations } from './animations';
import { mapOf } from './narration';
import { mazeBoard } from './picture';
import { rowsOf } from './rules/board';
import type { Maze } from './rules/game';
import { stepping } from './stepping';
import { mazeWords } from './words';

const board: Board<Maze> = {
  aspect: ({ level }) => level.columns / rowsOf(level),
  draw(frame, ghosts) {
    const { level, pace } = frame.view;
    // Feeds depend on the body, so in an endless level a ghost is on another course.
    const beside = ghosts.filter(({ step }) => step === frame.step && !level.waysOn);
    const map = (): unknown =>
      html`<div class="spoken">${mapOf(level).map((row) => html`<div>${row}</div>`)}</div>`;
    return html`${mazeBoard(
      frame,
      beside.map(({ view }) => view),
    )}${pace ? nothing : guard([level], map)}`;
  },
  figures: ({ view, score }) =>
    view.level.waysOn
      ? stat('Score', score)
      : html`${stat('Steps', view.steps)}${view.par ? stat('Par', view.par) : nothing}`,
  sounds: snakeSounds,
  animations: mazeAnimations,
};

/** A run on one of the player's own levels leads back to the editor, and any other to the list. */
export function mazeCabinet(draftId: string | undefined): Cabinet<Maze> {
  const whereChosen = draftId
    ? { label: 'Edit', address: editorAt(draftId) }
    : { label: 'Levels', address: LIST };
  return {
    board,
    input: stepping,
    words: mazeWords,
    actions: (scene) => mazeActions(scene, whereChosen),
    linkActions: keepLevel,
  };
}
