// What fingers, or a mouse, do on the board: one draws a stroke, and two zoom and pan.
import type { Point } from '../../../input/stroke';
import type { Trace } from './edits';
import type { Lens } from './lens';

/** A finger beside the board rests until it has moved this far. */
const REST_PX = 12;
/** A stroke that is shorter when a second finger joins it was the start of a pinch. */
const SLIP_PX = 48;

interface Finger {
  readonly start: Point;
  now: Point;
  isResting: boolean;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export class Fingers {
  private readonly fingers = new Map<number, Finger>();
  private stroke?: { readonly finger: Finger; readonly trace: Trace[number][]; length: number };
  private pinch?: { readonly pair: [Finger, Finger]; readonly spot: Point; readonly scale: number };

  constructor(
    private readonly lens: Lens,
    private readonly onStroke: (trace: Trace) => void,
  ) {}

  /** The stroke under way, which may yet turn out to be half of a pinch. */
  get trace(): Trace {
    return this.stroke?.trace ?? [];
  }

  down(id: number, point: Point): void {
    const cell = this.lens.cellAt(point);
    const finger = { start: point, now: point, isResting: cell === undefined };
    this.fingers.set(id, finger);
    this.lookForPinch();
    if (!finger.isResting && !this.pinch) this.stroke = { finger, trace: [cell], length: 0 };
  }

  move(id: number, point: Point): void {
    const { stroke, pinch, lens } = this;
    const finger = this.fingers.get(id);
    if (!finger) return;
    if (stroke?.finger === finger) {
      stroke.length += distance(finger.now, point);
      const cell = lens.cellAt(point);
      if (cell !== stroke.trace.at(-1)) stroke.trace.push(cell);
    }
    finger.now = point;
    if (distance(finger.start, point) > REST_PX) finger.isResting = false;
    if (!pinch) return this.lookForPinch();
    const [a, b] = pinch.pair;
    lens.hold(pinch.spot, middle(a.now, b.now), pinch.scale * distance(a.now, b.now));
  }

  /** The finger that is left of a pinch draws nothing, since its stroke has ended. */
  up(id: number, { isCancelled = false } = {}): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    this.fingers.delete(id);
    if (this.pinch?.pair.includes(finger)) this.pinch = undefined;
    if (this.stroke?.finger === finger) this.endStroke(isCancelled ? SLIP_PX : 0);
  }

  private endStroke(leastPx: number): void {
    const { stroke } = this;
    this.stroke = undefined;
    if (stroke && stroke.length >= leastPx) this.onStroke(stroke.trace);
  }

  private lookForPinch(): void {
    const [a, b] = [...this.fingers.values()].filter(({ isResting }) => !isResting);
    if (this.pinch || !a || !b) return;
    this.endStroke(SLIP_PX);
    const scale = this.lens.cellPx / Math.max(1, distance(a.now, b.now));
    this.pinch = { pair: [a, b], spot: this.lens.spotAt(middle(a.now, b.now)), scale };
  }
}
