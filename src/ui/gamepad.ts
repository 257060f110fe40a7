// A gamepad presses the keys that mean the same. What no screen takes moves the focus, or clicks.
import { pollGamepads, type PadButton } from '../input/gamepads';
import { ARROWS, WASD } from '../input/keys';
import { focusNext, focusTowards, pressFocused } from './focus';

const KEYS = {
  a: { key: ' ', code: 'Space' },
  b: { key: 'Escape' },
  start: { key: 'p' },
};

/** Whether a screen took it. */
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
    return void (pressKey({ key: 'Unidentified', code }) || focusTowards(button));
  }
  if (pressKey(KEYS[button])) return;
  if (button === 'a') pressFocused();
  if (button === 'b') document.querySelector('dialog')?.close();
}

export const followGamepads = (): void => pollGamepads(onPress);

for (const type of ['pointerdown', 'keydown']) {
  addEventListener(
    type,
    ({ isTrusted }) => isTrusted && document.documentElement.removeAttribute('data-gamepad'),
  );
}
