// At `turns`, a finger that lands on the head drags the snake, and tracing back undoes.
import { DIRECTIONS, type Direction, opposite } from '../../core/direction';
import { isStrayTouch } from '../../input/guard';
import { extendStroke, type Point } from '../../input/stroke';
import type { Loop } from '../../play/loop';
import { headOf } from '../snakes/rules/body';
import { crossesEdge } from '../snakes/rules/board';
import { VECTORS } from '../snakes/rules/grid';
import { type Maze, openWays } from './rules/game';

/** A finger has the head within so many cells of its middle, or on a small board so many pixels. */
const GRIP = { cells: 0.75, px: 22 };
/** A step is taken when the finger is so many cells from the head's middle. Over a half, it cannot flutter. */
const STEP_AT = 0.6;
/** The board may end where the screen does, so a step round its edge asks for less. */
const WRAP_AT = 0.3;

interface HeadDrag {
  readonly pointerId: number;
  readonly landing: Point;
  readonly cellPx: number;
  /** The point that stands for the head. After a portal or an edge, the head itself is elsewhere. */
  anchor: Point;
  hasMoved: boolean;
}

const leadsOffBoard = ({ level, snakes }: Maze, way: Direction): boolean =>
  crossesEdge(level, headOf(snakes[0]), way);

/** Takes one step or undoes one, towards the finger. Returns whether it did. */
function follow(trace: HeadDrag, finger: Point, loop: Loop): boolean {
  if (!waitsForStep(loop)) return false;
  const maze = loop.frame.view as Maze;
  const { anchor, cellPx } = trace;
  const pull = (way: Direction): number =>
    ((finger.x - anchor.x) * VECTORS[way]!.x + (finger.y - anchor.y) * VECTORS[way]!.y) / cellPx;
  const back = maze.steps > 0 ? opposite(maze.snakes[0].heading) : undefined;
  const [way] = DIRECTIONS.filter((one) => one === back || openWays(maze).includes(one))
    .filter((one) => pull(one) >= (leadsOffBoard(maze, one) ? WRAP_AT : STEP_AT))
    .sort((a, b) => pull(b) - pull(a));
  if (way === undefined) return false;

  const px = leadsOffBoard(maze, way) ? Math.min(1, pull(way)) * cellPx : cellPx;
  trace.anchor = { x: anchor.x + VECTORS[way]!.x * px, y: anchor.y + VECTORS[way]!.y * px };
  if (way === back) loop.undo();
  else loop.input(0, way);
  return true;
}

const waitsForStep = ({ phase, hasPeople, frame }: Loop): boolean =>
  hasPeople && !(frame.view as Maze).pace && (phase === 'ready' || phase === 'playing');

export function listenForTraces(screen: HTMLElement, loop: () => Loop, signal: AbortSignal): void {
  let trace: HeadDrag | undefined;

  function onDown(event: PointerEvent): void {
    const isOnBoard = (event.target as Element).closest('.stage');
    if (event.button !== 0 || !isOnBoard || isStrayTouch() || !waitsForStep(loop())) return;
    const { pointerId, x, y } = event;
    const grid = screen.querySelector('text-grid')!;
    const anchor = grid.centreOf(headOf((loop().frame.view as Maze).snakes[0]));
    const cellPx = grid.centreOf(1).x - grid.centreOf(0).x;
    if (Math.hypot(x - anchor.x, y - anchor.y) > Math.max(GRIP.cells * cellPx, GRIP.px)) return;
    // This finger makes no swipes.
    event.stopPropagation();
    // Landing beside the head's middle must not be a step already.
    const near = (from: number, middle: number): number =>
      Math.min(Math.max(middle, from - cellPx / 4), from + cellPx / 4);
    const start = { x: near(x, anchor.x), y: near(y, anchor.y) };
    trace = { pointerId, landing: { x, y }, cellPx, anchor: start, hasMoved: false };
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== trace?.pointerId) return;
    while (follow(trace, event, loop())) trace.hasMoved = true;
  }

  /** A flick from the head that was too short to trace a step is a swipe like any other. */
  function onUp(event: PointerEvent): void {
    if (event.pointerId !== trace?.pointerId) return;
    const { direction } = extendStroke({ anchor: trace.landing }, event);
    const isFlick = !trace.hasMoved && event.type === 'pointerup';
    trace = undefined;
    if (isFlick && direction !== undefined) loop().input(0, direction);
  }

  screen.addEventListener('pointerdown', onDown, { capture: true, signal });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', onUp, { signal });
}
