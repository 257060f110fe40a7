import { isStrayTouch } from './guard';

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

/** Whether a pointer was lifted over the element that listens, rather than dragged off it. */
export function liftedInside({ currentTarget, clientX, clientY }: PointerEvent): boolean {
  return (currentTarget as Element).contains(document.elementFromPoint(clientX, clientY));
}

/** Reports every finger as it lands on `surface`, except on a button. Returns the clean-up. */
export function listenForTouchDown(surface: HTMLElement, act: () => void): () => void {
  const onDown = ({ button, target }: PointerEvent): void => {
    if (button === 0 && !(target as Element).closest('button') && !isStrayTouch()) act();
  };
  surface.addEventListener('pointerdown', onDown);
  return () => surface.removeEventListener('pointerdown', onDown);
}
