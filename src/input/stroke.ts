import { type Direction, DOWN, LEFT, RIGHT, UP } from '../core/direction';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One finger, from touch down to lift. */
export interface Stroke {
  /** Where the next swipe is measured from. */
  readonly anchor: Point;
  /** The last swipe of this stroke, if it has made one. */
  readonly direction?: Direction;
  /** How far its first swipe has to go, if not as far as any other. */
  readonly firstPx?: number;
}

/** More than a tap wobbles, and little enough to feel instant. */
export const SWIPE_PX = 16;

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? RIGHT : LEFT;
  return dy > 0 ? DOWN : UP;
}

/** The stroke after its finger has moved to `point`. A change of `direction` is a swipe. */
export function extendStroke(stroke: Stroke, point: Point): Stroke {
  const dx = point.x - stroke.anchor.x;
  const dy = point.y - stroke.anchor.y;
  const { direction } = stroke;

  if (direction !== undefined) {
    // While the finger keeps within about 60 degrees of its course the anchor follows it. So a
    // slanted or curved stroke stays one swipe, and a corner is measured from the corner.
    const progress = [-dy, dx, dy, -dx][direction]!;
    const drift = Math.abs(direction === UP || direction === DOWN ? dx : dy);
    if (progress > drift / 2) return { anchor: point, direction };
  }

  if (Math.hypot(dx, dy) < (stroke.firstPx ?? SWIPE_PX)) return stroke;
  return { anchor: point, direction: directionOf(dx, dy) };
}

/** A listener for `touchmove`. Left alone, a quick swipe starts an unseen fling in Chromium, which swallows the next tap. */
export function preventFling(event: TouchEvent): void {
  const mayMovePage = event.touches.length > 1 ? '.scrolls, [data-zoomed]' : '.scrolls';
  if (event.cancelable && !(event.target as Element).closest(mayMovePage)) event.preventDefault();
}
