import Hammer from 'hammerjs';
import type { Direction } from '../core/direction';
import { extendStroke, type Point, preventFling, type Stroke, SWIPE_PX } from './stroke';

/** A press on a button may slide. It becomes a swipe only after the button's `data-swipe-px`. */
function firstPxOn(target: EventTarget | null): number {
  const button = (target as Element).closest('button');
  return button ? Number(button.dataset.swipePx ?? Infinity) : SWIPE_PX;
}

/**
 * Reports each swipe on `surface` while the finger is still down, with the point at which that
 * finger first landed and the one that it has reached. The signal ends it.
 *
 * Hammer's own Swipe fires only on lift, its Pan flips on a wobble, and both go deaf while a second
 * finger rests. So this reads Hammer's input stream and follows each finger by itself.
 */
export function listenForSwipes(
  surface: HTMLElement,
  onSwipe: (direction: Direction, origin: Point, at: Point) => void,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, { origin: Point; stroke: Stroke }>();
  const manager = new Hammer.Manager(surface, {
    touchAction: 'none',
    inputClass: Hammer.PointerEventInput,
  });

  manager.on('hammer.input', ({ srcEvent }) => {
    const { type, pointerId, clientX, clientY, target } = srcEvent as PointerEvent;
    const point = { x: clientX, y: clientY };
    if (type === 'pointerdown')
      fingers.set(pointerId, {
        origin: point,
        stroke: { anchor: point, firstPx: firstPxOn(target) },
      });
    const finger = fingers.get(pointerId);
    if (type === 'pointerup' || type === 'pointercancel') fingers.delete(pointerId);
    // A cancelled pointer has no position.
    if (!finger || type === 'pointercancel') return;

    const before = finger.stroke.direction;
    finger.stroke = extendStroke(finger.stroke, point);
    const { direction } = finger.stroke;
    if (direction !== undefined && direction !== before) onSwipe(direction, finger.origin, point);
  });

  surface.addEventListener('touchmove', preventFling, { passive: false, signal });
  signal.addEventListener('abort', () => manager.destroy());
}
