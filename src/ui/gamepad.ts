// A gamepad presses the keys that mean the same. What no screen takes moves the focus, or clicks.
import { pollGamepads, type PadButton } from '../input/gamepads';
import { ARROWS, WASD } from '../input/keys';
import { focusNext, focusTowards, pressFocused } from './focus';

const KEYS = {
  a: { key: ' ', code: 'Space' },
  b: { key: 'Escape' },
  start: { key: 'p' },
};

/** Presses a key, and returns whether a screen took it. */
const pressKey = (key: KeyboardEventInit): boolean =>
  !document.activeElement!.dispatchEvent(
    new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }),
  );

function onPress(button: PadButton, place: number): void {
  document.documentElement.setAttribute('data-gamepad', '');
  if (button === 'previous' || button === 'next') return focusNext(button === 'next' ? 1 : -1);
  if (typeof button === 'number') {
    // The first two pads are the two seats of a game for two.
    const code = (place % 2 === 0 ? WASD : ARROWS)[button];
    if (!pressKey({ key: 'Unidentified', code })) focusTowards(button);
    return;
  }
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
