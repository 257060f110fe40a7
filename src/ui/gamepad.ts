// A gamepad presses the keys that mean the same. What no screen takes moves the focus, or clicks.
import { type Direction, UP } from '../core/direction';
import { connectedPads, type PadButton, pollGamepads } from '../input/gamepads';
import { ARROWS, WASD } from '../input/keys';
import { takeSeat } from '../input/seats';
import type { Loop } from '../play/loop';
import { focused, focusNext, focusTowards, pressFocused } from './focus';

const KEYS = {
  a: { key: ' ', code: 'Space' },
  b: { key: 'Escape' },
  x: { key: 'Insert' },
  y: { key: 'Backspace' },
  start: { key: 'p' },
};

/** Presses a key, and returns whether a screen took it. */
const pressKey = (key: KeyboardEventInit): boolean =>
  !document.activeElement!.dispatchEvent(
    new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }),
  );

/** The round that two friends have on screen. */
let round: Loop | undefined;

/** Gives each gamepad a seat of its own in a round for two, until the returned function is called. */
export function seatGamepadsIn(loop: Loop): () => void {
  round = loop;
  return () => (round = undefined);
}

/** The keys that a gamepad steers with. A third one in a round for two has none. */
function keysOf(pad: number): readonly string[] {
  if (!round || round.phase === 'paused' || round.phase === 'over') return WASD;
  const connected = connectedPads().map(({ index }) => index);
  const seat = takeSeat(pad, connected, round.frame.ready);
  return seat === undefined ? [] : [WASD, ARROWS][seat]!;
}

function steer(way: Direction, pad: number): void {
  const code = keysOf(pad)[way];
  if (code && !pressKey({ key: 'Unidentified', code })) focusTowards(way);
}

function onPress(button: PadButton, pad: number): void {
  document.documentElement.setAttribute('data-gamepad', '');
  if (button === 'previous' || button === 'next') return focusNext(button === 'next' ? 1 : -1);
  if (typeof button === 'number') return steer(button, pad);
  // Before a round any direction says "ready", and does not steer.
  if (button === 'a' && round?.phase === 'ready' && !focused()) return steer(UP, pad);
  if (pressKey(KEYS[button])) return;
  if (button === 'a') pressFocused();
  if (button === 'b') document.querySelector('dialog')?.close();
}

export function followGamepads(): void {
  addEventListener('gamepadconnected', () => pollGamepads(onPress));
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, ({ isTrusted }) => {
      if (isTrusted) document.documentElement.removeAttribute('data-gamepad');
    });
  }
}
