import { isStrayTouch } from './guard';
import { SWIPE_PX } from './stroke';

/** The button whose press has been answered already, so that the click that follows is not. */
let answered: EventTarget | null = null;

/**
 * A listener for a button's `pointerdown`, `keydown` and `click`. It acts as the finger lands,
 * since a click comes only on lift, and not at all while a second finger rests. Keyboards and
 * screen readers still click.
 */
export function onPress(act: () => void): (event: Event) => void {
  return (event) => {
    const pressed = event.type === 'pointerdown' && (event as PointerEvent).button === 0;
    const clicked = event.type === 'click' && answered !== event.currentTarget;
    answered = pressed ? event.currentTarget : null;
    if ((pressed && !isStrayTouch()) || clicked) act();
  };
}

/** Where the pointer landed that is down on a tap's button, for as long as it has made no swipe. */
let landing: PointerEvent | undefined;

/**
 * A listener for a button's `pointerdown`, `pointermove`, `pointerup` and `click`. It acts on a lift,
 * also while a second finger rests, but not if the finger has swiped meanwhile.
 */
export function onTap(act: () => void): (event: PointerEvent) => void {
  return (event) => {
    const { type, x, y } = event;
    if (type === 'pointerdown') landing = event.button === 0 && !isStrayTouch() ? event : undefined;
    if (landing && Math.hypot(x - landing.x, y - landing.y) >= SWIPE_PX) landing = undefined;
    if (type === 'click' ? event.detail === 0 : type === 'pointerup' && landing) act();
  };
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
