// When the controls change under a finger or a held key, what was meant for the old ones does nothing
// to the new. Swipes are left alone: nobody makes one by mistake for a button.
import { SWIPE_PX } from './stroke';

const CONTROLS = 'button, a, label, summary';
/** A second tap this soon and this near is half of a double tap. */
const DOUBLE_TAP = { ms: 350, px: 32 };
/** A tap this soon and this near carries on a rhythm. Whoever keeps that up for long means the button. */
const STEADY = { ms: 900, px: 64, atMostMs: 6000 };

interface TouchDown {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
  /** All controls that were on screen as it landed. */
  readonly seen: ReadonlySet<Element>;
  readonly isStray: boolean;
  /** It is set as the finger lifts, if it has moved less than a swipe does. */
  readonly isTap?: boolean;
}

/** Presses count again once they have ceased for `gapMs`, or after `atMostMs` whatever happens. */
interface QuietPeriod {
  readonly gapMs: number;
  readonly atMostMs: number;
}

let touch: TouchDown | undefined;
let lastIntended: TouchDown | undefined;
let tappedAt = -Infinity;
let pressedKeyOn: EventTarget | null = null;
let quiet = { gapMs: 0, until: -Infinity, limit: -Infinity };

export const controlOf = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
const isNear = ({ x, y }: TouchDown, event: MouseEvent, px = DOUBLE_TAP.px): boolean =>
  Math.hypot(event.clientX - x, event.clientY - y) < px;

/** For when the controls change by themselves, as at the end of a run. */
export function startQuietPeriod({ gapMs, atMostMs }: QuietPeriod): void {
  const now = performance.now();
  quiet = { gapMs, until: now + gapMs, limit: now + atMostMs };
  // A finger that is down already belongs to the old controls too.
  touch &&= { ...touch, isStray: true };
}

/** Whether a press at this moment is stray. Each one that is prolongs the quiet period. */
export function isInQuietPeriod(): boolean {
  const now = performance.now();
  if (now >= Math.min(quiet.until, quiet.limit)) return false;
  quiet.until = now + quiet.gapMs;
  return true;
}

/** Whether the player has tapped, as opposed to swiped, within the last second. */
export const isTapping = (): boolean => performance.now() - tappedAt < 1000;

/** Whether the finger that has just landed was meant for controls that are gone. */
export const isStrayTouch = (): boolean => touch?.isStray ?? false;

function repeatsTapOnOldControl(event: PointerEvent): boolean {
  if (!lastIntended || performance.now() - lastIntended.at >= DOUBLE_TAP.ms) return false;
  const control = controlOf(event);
  const hasGone = lastIntended.control?.isConnected === false;
  return (
    isNear(lastIntended, event) &&
    (hasGone || (control !== null && !lastIntended.seen.has(control)))
  );
}

/** A thumb that played by tapping goes on for a while after the crash, wherever a button has come to lie. */
function goesOnTapping(event: PointerEvent): boolean {
  const control = controlOf(event);
  if (!touch || !control || !lastIntended?.isTap) return false;
  const wasMove = lastIntended.control?.hasAttribute('data-instant') ?? true;
  const now = performance.now();
  const isSteady = now - touch.at < STEADY.ms && now - lastIntended.at < STEADY.atMostMs;
  const isInPlace = isNear(lastIntended, event, STEADY.px);
  return wasMove && isSteady && isInPlace && !lastIntended.seen.has(control);
}

function onPointerDown(event: PointerEvent): void {
  touch = {
    at: performance.now(),
    x: event.clientX,
    y: event.clientY,
    control: controlOf(event),
    seen: new Set(document.querySelectorAll(CONTROLS)),
    isStray: isInQuietPeriod() || repeatsTapOnOldControl(event) || goesOnTapping(event),
  };
  if (!touch.isStray) lastIntended = touch;
}

function onPointerUp(event: PointerEvent): void {
  if (!touch || !isNear(touch, event)) return;
  tappedAt = touch.at;
  const isSwipe = !isNear(touch, event, SWIPE_PX);
  if (!isSwipe && lastIntended?.at === touch.at) lastIntended = { ...lastIntended, isTap: true };
}

function isStrayClick(event: MouseEvent): boolean {
  // Keys and screen readers click with no pointer.
  if (event.detail === 0) return isInQuietPeriod();
  if (!touch) return false;
  const control = controlOf(event);
  return touch.isStray || (control !== null && !touch.seen.has(control));
}

/** The browser moves the focus on `mousedown`, so a stray one is cancelled too. */
function onMouseDown(event: MouseEvent): void {
  if (isStrayClick(event)) event.preventDefault();
}

function onClick(event: MouseEvent): void {
  if (!isStrayClick(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The focus moves to a new button, which would take a held key for its own. */
function onKey(event: KeyboardEvent): void {
  if (event.type === 'keydown' && !event.repeat) {
    pressedKeyOn = event.target;
    lastIntended = undefined;
    return;
  }
  const activates = event.key === 'Enter' || event.key === ' ';
  if (activates && controlOf(event) && event.target !== pressedKeyOn) event.preventDefault();
}

export function guardInput(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('pointerup', onPointerUp, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', onKey, true);
  addEventListener('click', onClick, true);
}
