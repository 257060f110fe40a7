// Where the snake waits for each move, a held key or a continued drag keeps it stepping.
import type { Direction } from '../../core/direction';
import type { Seat } from '../../core/game';
import { noteKnown } from '../../data/gestures';
import { settings } from '../../data/settings';
import type { Point } from '../../input/stroke';
import type { Frame } from '../../play/frame';
import type { Loop } from '../../play/loop';
import { byDevice } from '../../ui/by-device';
import type { Input, Send } from '../../ui/cabinet';
import { gestureHint } from '../snakes/gesture-hint';
import { soloSteering } from '../snakes/steering';
import type { Maze } from './rules/game';
import { listenForTraces } from './tracing';

/** A flick is one step, however far it goes up to this, unless the finger stays down as long. */
const FLICK = { px: 140, ms: 180 };
const STRIDE_PX = 32;
/** Someone who has led the head this many steps in one drag knows how. */
const STEPS_TO_LEARN = 2;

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
  let finger: Point = { x: 0, y: 0 };
  let drag: Drag | undefined;
  /** The step at which the finger landed, for as long as it has made no swipe. */
  let landedAt: number | undefined;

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
    landedAt = undefined;
    send(seat, way);
  }

  function onLift(): void {
    const { step, view } = frame();
    if (!view.pace && step - (landedAt ?? step) >= STEPS_TO_LEARN) noteKnown('drag');
    drag = landedAt = undefined;
  }

  screen.addEventListener('pointermove', onMove, { signal });
  for (const type of ['pointerdown', 'pointercancel'])
    screen.addEventListener(type, () => (drag = undefined), { signal });
  // These capture, since a finger that traces keeps its events to itself.
  addEventListener('pointerdown', () => (landedAt = frame().step), { signal, capture: true });
  addEventListener('pointerup', onLift, { signal, capture: true });
  soloSteering.listen?.(screen, onSwipe, frame, signal);
}

const HOW_TO_TRACE = byDevice(
  'Drag the head, or swipe',
  'Arrow keys, or drag the head',
  'D-pad to step',
);

/** `loop` gives the run that a finger traces. */
export const stepping = (loop: () => Loop): Input<Maze> => ({
  ...soloSteering,
  listen(screen, send, frame, signal) {
    listenForTraces(screen, loop, signal);
    listenForSteps(screen, send, frame, signal);
  },
  controls: (frame, send) =>
    frame.view.pace || settings().pad
      ? soloSteering.controls(frame, send)
      : gestureHint('drag', frame, HOW_TO_TRACE),
  repeatsKeys: ({ pace }) => !pace,
});
