// How a screen asks the app for another: by a link, a button with `data-go`, or an event.
import type { Snapshot } from '../play/snapshot';

export const MENU = '#/';
export const FRIENDS = '#/friends';
export const OPEN_LINK = '#/open';
export const INSTALL = '#/install';
/** Stands in place of an address, for the screen that the player came from, as they left it. */
export const BACK = 'back';

export interface Destination {
  readonly address: string;
  /** Opens a game without taking up its saved run. A reload does take it up, so this is not in the address. */
  readonly afresh?: boolean;
  /** Takes the place of the present screen in the history, so that Back passes over that one. */
  readonly replaces?: boolean;
  /** What the screen is told beside its address, also after a reload or a return through the history. */
  readonly snapshot?: Snapshot;
}

/** A destination that the player has come to. */
export interface Route extends Destination {
  readonly hasWayBack: boolean;
  /** Whether the player has come back to it, as opposed to on to it. It is absent after a page load. */
  readonly isReturn?: boolean;
}

export interface Link {
  readonly label: string;
  readonly address: string;
}

interface AppEvents {
  navigate: CustomEvent<Destination>;
  /** Replaces the present entry of the history, without opening anything. */
  remember: CustomEvent<Destination>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- This is how events are added.
  interface HTMLElementEventMap extends AppEvents {}
}

export function emit<Type extends keyof AppEvents>(
  from: EventTarget,
  type: Type,
  detail: AppEvents[Type]['detail'],
): void {
  from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
}

/** Where a click leads, unless it is meant for the browser, as for a new tab. */
export function destinationOf(event: MouseEvent): Destination | undefined {
  const control = (event.target as Element).closest<HTMLElement>('a[href^="#/"], [data-go]');
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return undefined;
  return { address: control.dataset.go ?? control.getAttribute('href')! };
}
