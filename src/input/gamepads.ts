// Reads gamepads of the standard mapping. They have no events, so they are polled while connected.
import { DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, UP } from '../core/direction';

export type PadButton = Direction | 'a' | 'b' | 'x' | 'y' | 'start' | 'previous' | 'next';

const BUTTONS = new Map<number, PadButton>([
  [0, 'a'],
  [1, 'b'],
  [2, 'x'],
  [3, 'y'],
  [4, 'previous'],
  [5, 'next'],
  [9, 'start'],
  [12, UP],
  [13, DOWN],
  [14, LEFT],
  [15, RIGHT],
]);

const STICK_THRESHOLD = 0.55;
/** The way that a stick points already counts for this much more, so that it does not flutter. */
const HYSTERESIS = 0.2;

function stickOf([x = 0, y = 0]: readonly number[], held: ReadonlySet<PadButton>): Direction[] {
  const pushes = [-y, x, y, -x].map((push, way) => push + (held.has(way) ? HYSTERESIS : 0));
  const most = Math.max(...pushes, STICK_THRESHOLD);
  return DIRECTIONS.filter((way) => pushes[way] === most).slice(0, 1);
}

export function heldOn(pad: Gamepad, before: ReadonlySet<PadButton>): Set<PadButton> {
  const buttons = [...BUTTONS].filter(([index]) => pad.buttons[index]?.pressed);
  return new Set([...buttons.map(([, button]) => button), ...stickOf(pad.axes, before)]);
}

/** A headset can be listed too. Like any device whose buttons the browser cannot name, it has no mapping. */
export const connectedPads = (): Gamepad[] =>
  navigator.getGamepads().filter((pad): pad is Gamepad => pad !== null && pad.mapping !== '');

let isPolling = false;

/** Reports each press with its pad's index, until the last pad has gone. */
export function pollGamepads(onPress: (button: PadButton, pad: number) => void): void {
  const held = new Map<number, ReadonlySet<PadButton>>();
  function poll(): void {
    const pads = connectedPads();
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
    for (const pad of pads) {
      const before = held.get(pad.index) ?? new Set();
      const now = heldOn(pad, before);
      held.set(pad.index, now);
      for (const button of now) if (!before.has(button)) onPress(button, pad.index);
    }
  }
  if (!isPolling) poll();
}
