// A finger or a mouse on the board: a tap flies or undoes, and a drag to the side looks over the course.
import { isStrayTouch } from '../../../input/guard';
import type { Frame } from '../../../play/frame';
import { asksForFlap } from '../../bird/parts';
import { COLUMNS, ROWS } from '../../bird/rules';
import type { Pilot } from '../pilot';
import { columnAfter } from '../rules/flight';
import type { FeathersView } from '../rules/game';
import { landingsOf, type Target, targetNear } from './landings';

/** A finger that goes so far to the side is a drag. Up and down, it slides among the landing places. */
const DRAG_PX = 14;

interface Finger {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** The first column in view as it landed. */
  readonly left: number;
  role: 'tap' | 'slide' | 'drag' | 'strip';
}

export function listenOnBoard(
  screen: HTMLElement,
  frame: () => Frame<FeathersView>,
  pilot: Pilot,
  signal: AbortSignal,
): void {
  let finger: Finger | undefined;
  let mouse: PointerEvent | undefined;
  const boxOf = (selector: string): DOMRect | undefined =>
    screen.querySelector(selector)?.getBoundingClientRect();

  function targetOf({ x, y }: PointerEvent): Target | undefined {
    // The route behind the bird may still be sliding into place, while this layer stands where the rings do.
    const box = boxOf('.overlay.ahead');
    if (!box) return undefined;
    const { view } = frame();
    const cell = { width: box.width / COLUMNS, height: box.height / ROWS };
    const place = [pilot.left + (x - box.x) / cell.width, (y - box.y) / cell.height] as const;
    return targetNear(place, cell, view, landingsOf(view, pilot.left + COLUMNS));
  }

  function point(event: PointerEvent): void {
    const target = targetOf(event);
    pilot.choose(target && 'flap' in target ? target.flap : undefined);
  }

  /** A browser also reports a move when the page changes under a resting mouse, which chooses nothing. */
  function hover(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    if (event.x !== mouse?.x || event.y !== mouse.y) point(event);
    mouse = event;
  }

  function lookFromStrip({ x }: PointerEvent): void {
    const box = boxOf('.strip svg');
    if (box)
      pilot.lookAt(((x - box.x) / box.width) * columnAfter(frame().view.turns) - COLUMNS / 2);
  }

  function onDown(event: PointerEvent): void {
    const target = event.target as Element;
    if (event.button !== 0 || !event.isPrimary || isStrayTouch() || !asksForFlap(frame())) return;
    if (!target.closest('.sky')) return;
    const role = target.closest('.strip') ? 'strip' : 'tap';
    finger = { id: event.pointerId, x: event.x, y: event.y, left: pilot.left, role };
    onMove(event);
  }

  function onMove(event: PointerEvent): void {
    if (!finger) return hover(event);
    if (event.pointerId !== finger.id) return;
    const [aside, along] = [event.x - finger.x, event.y - finger.y];
    if (finger.role === 'tap' && Math.hypot(aside, along) > DRAG_PX)
      finger.role = Math.abs(aside) > Math.abs(along) ? 'drag' : 'slide';
    if (finger.role === 'strip') return lookFromStrip(event);
    if (finger.role !== 'drag') return point(event);
    pilot.choose(undefined);
    pilot.lookAt(finger.left - (aside * COLUMNS) / (boxOf('.overlay')?.width ?? Infinity));
  }

  function onUp(event: PointerEvent): void {
    if (event.pointerId !== finger?.id) return;
    const isTap = event.type === 'pointerup' && (finger.role === 'tap' || finger.role === 'slide');
    const target = isTap ? targetOf(event) : undefined;
    finger = undefined;
    if (!target) pilot.choose(undefined);
    else if ('flap' in target) pilot.fly(target.flap);
    else pilot.undoTo(target.keeps);
  }

  screen.addEventListener('pointerdown', onDown, { signal });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', onUp, { signal });
}
