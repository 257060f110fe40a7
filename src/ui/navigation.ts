// How a screen asks the app for another: by a link, a button with `data-go`, or an event.

export const MENU = '#/';

export interface Destination {
  readonly address: string;
  /** Opens a game without taking up its saved run. Not in the address, so that a reload does. */
  readonly afresh?: boolean;
  /** What the screen is told beside its address, also after a reload. */
  readonly snapshot?: unknown;
}

/** What a screen wants back after a reload, or when the player returns through the history. */
export interface Keepsake {
  readonly address: string;
  readonly snapshot: unknown;
}

interface AppEvents {
  navigate: CustomEvent<Destination>;
  remember: CustomEvent<Keepsake>;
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
  const { go, afresh } = control.dataset;
  return { address: go ?? control.getAttribute('href')!, afresh: afresh !== undefined };
}
