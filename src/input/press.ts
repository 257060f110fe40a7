// Every button listens for `click` alone. Where the browser's click would come late or never, it is
// made here, and the browser's own is dropped.
import { controlOf, isStrayTouch } from './guard';
import { SWIPE_PX } from './stroke';

/** A pointer that is down. */
interface Press {
  readonly down: PointerEvent;
  readonly control: HTMLElement | null;
  /** Chromium sends no click for a finger that has shared the glass with another. */
  isMultiTouch: boolean;
  /** Whether the press has clicked already, or has turned out to be no tap. */
  isSettled: boolean;
}

const presses = new Map<number, Press>();
let lastLifted: Press | undefined;

/** A button that makes a move has `data-instant`, and clicks as the finger lands. */
function onDown(down: PointerEvent): void {
  // A first finger has the glass to itself, even if the lift of an earlier one was never reported.
  if (down.isPrimary) presses.clear();
  lastLifted = undefined;
  if (down.button !== 0) return;
  for (const other of presses.values()) other.isMultiTouch = true;
  const control = isStrayTouch() ? null : controlOf(down);
  const isInstant = control?.hasAttribute('data-instant') ?? false;
  const isMultiTouch = presses.size > 0;
  presses.set(down.pointerId, { down, control, isMultiTouch, isSettled: isInstant });
  if (isInstant) control?.click();
}

/** A button from which a swipe may begin has `data-swipe-px`: how far a press on it may slide. */
const swipePxOf = ({ control }: Press): number | undefined =>
  control?.dataset.swipePx ? Number(control.dataset.swipePx) : undefined;

function onMove({ pointerId, x, y }: PointerEvent): void {
  const press = presses.get(pointerId);
  if (!press) return;
  const limit = swipePxOf(press) ?? (press.isMultiTouch ? SWIPE_PX : Infinity);
  if (Math.hypot(x - press.down.x, y - press.down.y) >= limit) press.isSettled = true;
}

function onUp(event: PointerEvent): void {
  onMove(event);
  const press = presses.get(event.pointerId);
  if (!press) return;
  // A finger that was down before this one, and still is, is resting.
  for (const earlier of presses.values()) {
    if (earlier === press) break;
    earlier.isSettled = true;
  }
  presses.delete(event.pointerId);
  lastLifted = press;
  // Where swipes are listened for, a finger's slightest move can cost it the browser's click.
  const needsClick = press.isMultiTouch || swipePxOf(press) !== undefined;
  if (press.isSettled || !needsClick || !press.control?.isConnected) return;
  press.isSettled = true;
  press.control.click();
}

function dropSecondClick(event: MouseEvent): void {
  // Keys, screen readers and scripts click with no pointer.
  if (event.detail === 0 || !lastLifted?.isSettled) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Call it after `guardInput`, which has to judge each finger first. */
export function clickOnPresses(): void {
  addEventListener('pointerdown', onDown, true);
  addEventListener('pointermove', onMove, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('pointercancel', ({ pointerId }) => presses.delete(pointerId), true);
  addEventListener('click', dropSecondClick, true);
}

/** Reports every finger as it lands on `surface`, except on a button, until the signal aborts. */
export function listenForTouchDown(
  surface: HTMLElement,
  act: () => void,
  signal: AbortSignal,
): void {
  const onDown = ({ button, target }: PointerEvent): void => {
    if (button === 0 && !(target as Element).closest('button') && !isStrayTouch()) act();
  };
  surface.addEventListener('pointerdown', onDown, { signal });
}
