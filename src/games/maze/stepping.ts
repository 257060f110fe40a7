// Where the snake waits for each move, a held key or a continued drag keeps it stepping.
import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../core/direction';
import type { Seat } from '../../core/game';
import { settings } from '../../data/settings';
import type { Point } from '../../input/stroke';
import type { Frame } from '../../play/frame';
import type { Loop } from '../../play/loop';
import { byDevice } from '../../ui/by-device';
import type { Input, Send } from '../../ui/cabinet';
import { soloSteering } from '../snakes/steering';
import type { Maze } from './rules/game';
import { listenForTraces } from './tracing';

/** A flick is one step, however far it goes up to this, unless the finger stays down as long. */
const FLICK = { px: 140, ms: 180 };
const STRIDE_PX = 32;

interface Drag {
  readonly way: Direction;
  readonly since: number;
  readonly from: Point;
  strides: number;
}

function listenForSteps(
  screen: HTMLElement,
  send: Send,
  frame: () => Frame<Maze>,
  signal: AbortSignal,
): void {
  let [finger, drag]: [Point, Drag?] = [{ x: 0, y: 0 }];

  function onMove({ clientX: x, clientY: y, isPrimary }: PointerEvent): void {
    if (!isPrimary) return;
    finger = { x, y };
    if (!drag) return;
    const { way, from, since } = drag;
    const along = [from.y - y, x - from.x, y - from.y, from.x - x][way]!;
    if (along < FLICK.px && performance.now() - since < FLICK.ms) return;
    if (along >= (drag.strides + 1) * STRIDE_PX) {
      drag.strides = Math.floor(along / STRIDE_PX);
      send(0, way);
    }
  }

  function onSwipe(seat: Seat, way: Direction): void {
    if (!frame().view.pace) drag = { way, from: finger, since: performance.now(), strides: 0 };
    send(seat, way);
  }

  screen.addEventListener('pointermove', onMove, { signal });
  for (const type of ['pointerdown', 'pointercancel'])
    screen.addEventListener(type, () => (drag = undefined), { signal });
  addEventListener('pointerup', () => (drag = undefined), { signal });
  soloSteering.listen?.(screen, onSwipe, frame, signal);
}

const howToTrace = ({ hasLearned }: Frame<Maze>): TemplateResult =>
  html`<p class="zone swipes" ?data-known=${hasLearned[0]}>
    <span
      >${byDevice('Drag the head, or swipe', 'Arrow keys, or drag the head', 'D-pad to step')}</span
    >
  </p>`;

/** `loop` gives the run that a finger traces. */
export const stepping = (loop: () => Loop): Input<Maze> => ({
  ...soloSteering,
  listen(screen, send, frame, signal) {
    listenForTraces(screen, loop, signal);
    listenForSteps(screen, send, frame, signal);
  },
  controls: (frame, send) =>
    frame.view.pace || settings().pad ? soloSteering.controls(frame, send) : howToTrace(frame),
  repeatsKeys: ({ pace }) => !pace,
});
