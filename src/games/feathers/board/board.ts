import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Frame } from '../../../play/frame';
import type { Board } from '../../../ui/cabinet';
import { stat } from '../../../ui/play/parts';
import { asksForFlap, drawSky, skyBoard } from '../../bird/parts';
import type { OtherRoute } from '../friends';
import type { FeathersView } from '../rules/game';
import type { Holding } from '../rules/hand';
import { courseMap } from './map';
import { coursePicture } from './picture';
import { strip } from './strip';

/** What a screen adds to the picture of the course. */
interface Layers {
  /** What lies over the board while the game waits for a flap, such as a sketch. */
  overlay(view: FeathersView): unknown;
  /** The hand that would be left after the sketch, if there is one. */
  handLeft(): Holding | undefined;
  /** The routes that are drawn beside the player's on the map of a finished course. */
  others(view: FeathersView): readonly OtherRoute[];
}

export const NO_LAYERS: Layers = {
  overlay: () => nothing,
  handLeft: () => undefined,
  others: () => [],
};

function overBoard(frame: Frame<FeathersView>, layers: Layers): unknown {
  const { view, step } = frame;
  if (view.whole) {
    const others = layers.others(view);
    // After a crash the rest of the course stays hidden, unless there are friends' routes to show.
    if (view.outcome?.winner === 0 || others.length > 0) return courseMap(view.whole, view, others);
  }
  return asksForFlap(frame) ? keyed(step, layers.overlay(view)) : nothing;
}

export const boardWith = (layers: Layers): Board<FeathersView> => ({
  ...skyBoard,
  draw: (frame) =>
    drawSky(
      frame,
      coursePicture(frame.view),
      strip(frame, layers.handLeft()),
      overBoard(frame, layers),
    ),
  figures: ({ view }) => html`${stat('Score', view.score)}${stat('Par', view.par)}`,
});
