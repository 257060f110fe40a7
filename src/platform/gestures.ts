// The browser's own gestures, where they get in a game's way.

/** The system's swipe for Back starts this close to a side. */
const EDGE_PX = 24;

/** iOS goes back on a swipe from the edge, whatever `touch-action` says, unless its start is cancelled. */
export function claimEdges(surface: HTMLElement, signal: AbortSignal): void {
  const onStart = (event: TouchEvent): void => {
    const x = event.changedTouches[0]!.clientX;
    const isAtEdge = Math.min(x, innerWidth - x) < EDGE_PX;
    // A cancelled touch makes no click, and no pinch.
    const mustPass = (event.target as Element).closest('button') || isZoomed();
    if (isAtEdge && event.cancelable && !mustPass) event.preventDefault();
  };
  surface.addEventListener('touchstart', onStart, { passive: false, signal });
}

declare const CloseWatcher: (new (options: { signal: AbortSignal }) => EventTarget) | undefined;

/** Android's swipe for Back cannot be cancelled, but it can be given something else to do. */
export function onBackGesture(act: () => void, signal: AbortSignal): void {
  if (typeof CloseWatcher !== 'undefined')
    new CloseWatcher({ signal }).addEventListener('close', act);
}

const isZoomed = (): boolean => visualViewport!.scale > 1.01;

/** A game allows no pinch. But one that is opened zoomed in has to, until that is undone. */
export function markZoom(): void {
  const mark = (): boolean => document.documentElement.toggleAttribute('data-zoomed', isZoomed());
  visualViewport!.addEventListener('resize', mark);
  mark();
}
