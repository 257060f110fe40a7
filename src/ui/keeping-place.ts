// Where the player was on a page, for when they come back to it.
import type { Route } from './navigation';
import type { Screen, ScreenFor } from './screen';

interface Place {
  readonly scroll: number;
  /** The control that they used: what it leads to or says, and which of several such it is. */
  readonly control?: readonly [key: string, index: number];
}

const keyOf = (control: HTMLElement): string =>
  control.dataset.go ?? control.getAttribute('href') ?? control.textContent;

const controlsWith = (key: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>('main :is(a, button)')].filter(
    (one) => keyOf(one) === key,
  );

/** Safari gives a tapped button no focus, so the caller says which was used. */
function placeNow(used: HTMLElement | null): Place {
  if (!used?.isConnected) return { scroll: scrollY };
  return { scroll: scrollY, control: [keyOf(used), controlsWith(keyOf(used)).indexOf(used)] };
}

function returnTo({ scroll, control }: Place): void {
  const alike = control ? controlsWith(control[0]) : [];
  (alike[control?.[1] ?? 0] ?? alike[0])?.focus({ preventScroll: true });
  scrollTo(0, scroll);
}

/** A page whose scroll and focus come back with it: on a return through the history, or always. */
export function keepingPlace(
  screenFor: (route: Route) => Screen,
  { always = false } = {},
): ScreenFor {
  let place: Place | undefined;
  return (route) => ({
    ...screenFor(route),
    arrive() {
      if (place && (route.isReturn || always)) returnTo(place);
    },
    leave(used) {
      place = placeNow(used);
    },
  });
}
