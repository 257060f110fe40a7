// Reads gamepads of the standard mapping. They have no events, so they are polled while connected.
import { DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, UP } from '../core/direction';

export type PadButton = Direction | 'a' | 'b' | 'start' | 'previous' | 'next';

const BUTTONS = new Map<number, PadButton>([
  [0, 'a'],
  [1, 'b'],
  [4, 'previous'],
  [5, 'next'],
  [9, 'start'],
  [12, UP],
  [13, DOWN],
  [14, LEFT],
  [15, RIGHT],
]);

const PUSHED = 0.55;
/** The way that a stick points already counts for this much more, so that it does not flutter. */
const HOLD = 0.2;

function stickOf([x = 0, y = 0]: readonly number[], held: ReadonlySet<PadButton>): Direction[] {
  const pushes = [-y, x, y, -x].map((push, way) => push + (held.has(way) ? HOLD : 0));
  const most = Math.max(...pushes, PUSHED);
  return DIRECTIONS.filter((way) => pushes[way] === most).slice(0, 1);
}

export function heldOn(pad: Gamepad, before: ReadonlySet<PadButton>): Set<PadButton> {
  const buttons = [...BUTTONS].filter(([index]) => pad.buttons[index]?.pressed);
  return new Set([...buttons.map(([, button]) => button), ...stickOf(pad.axes, before)]);
}

let isPolling = false;

/** Reports each press with its pad's place among those connected, until the last one has gone. */
export function pollGamepads(onPress: (button: PadButton, place: number) => void): void {
  const held = new Map<number, ReadonlySet<PadButton>>();
  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
    pads.forEach((pad, place) => {
      const before = held.get(pad.index) ?? new Set();
      const now = heldOn(pad, before);
      held.set(pad.index, now);
      for (const button of now) if (!before.has(button)) onPress(button, place);
    });
  }
  if (!isPolling) poll();
}
