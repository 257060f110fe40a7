// Where the snake waits for each move, a held key or a continued drag keeps it stepping.
import type { Direction } from '../../core/direction';
import type { Seat } from '../../core/game';
import type { Point } from '../../input/stroke';
import type { Frame } from '../../play/frame';
import type { Input, Send } from '../../ui/cabinet';
import { soloSteering } from '../snakes/steering';
import type { Maze } from './rules/game';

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

export const stepping: Input<Maze> = {
  ...soloSteering,
  listen: listenForSteps,
  repeatsKeys: ({ pace }) => !pace,
};
