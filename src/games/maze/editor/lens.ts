// The part of the board that is in view. The board is laid out larger, and its frame scrolls.
import type { Point } from '../../../input/stroke';
import { type Cell, columnOf, rowOf } from '../../snakes/rules/grid';
import { type Board, rowsOf } from '../../snakes/rules/glyphs';

/** Zooming in ends once a cell is as large as a button. */
const LARGEST_CELL_PX = 48;

const holds = ({ left, right, top, bottom }: DOMRect, { x, y }: Point): boolean =>
  x >= left && x < right && y >= top && y < bottom;

/** A _spot_ is a place on the board, measured in cells. A _point_ is a place on the screen. */
export class Lens {
  private zoom = 1;

  constructor(
    private readonly host: HTMLElement,
    private readonly board: () => Board,
  ) {}

  private get frame(): HTMLElement {
    return this.host.querySelector('.canvas')!;
  }

  private get box(): DOMRect {
    return this.frame.firstElementChild!.getBoundingClientRect();
  }

  get cellPx(): number {
    return this.box.width / this.board().columns;
  }

  spotAt({ x, y }: Point): Point {
    const { box, cellPx } = this;
    return { x: (x - box.x) / cellPx, y: (y - box.y) / cellPx };
  }

  /** The cell that can be seen at a point, if any. */
  cellAt(point: Point): Cell | undefined {
    if (!holds(this.box, point) || !holds(this.frame.getBoundingClientRect(), point))
      return undefined;
    const board = this.board();
    const { x, y } = this.spotAt(point);
    return Math.min(Math.floor(y), rowsOf(board) - 1) * board.columns + Math.floor(x);
  }

  /** Gives cells that size and brings the spot to the point, as nearly as the board's edges allow. */
  hold(spot: Point, point: Point, cellPx: number): void {
    this.zoom = Math.max(1, (this.zoom * Math.min(cellPx, LARGEST_CELL_PX)) / this.cellPx);
    this.frame.style.setProperty('--zoom', String(this.zoom));
    const { box } = this;
    this.frame.scrollBy(
      box.x + spot.x * this.cellPx - point.x,
      box.y + spot.y * this.cellPx - point.y,
    );
  }

  centreOn(cell: Cell, cellPx = this.cellPx): void {
    const { columns } = this.board();
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    const spot = { x: columnOf(columns, cell) + 0.5, y: rowOf(columns, cell) + 0.5 };
    this.hold(spot, { x: x + width / 2, y: y + height / 2 }, cellPx);
  }

  /** A wheel pans a board that is zoomed in. With Ctrl, as a trackpad's pinch arrives, it zooms. */
  onWheel(event: WheelEvent): void {
    const zooms = event.ctrlKey || event.metaKey;
    if (!zooms && this.zoom === 1) return;
    event.preventDefault();
    if (!zooms) return this.frame.scrollBy(event.deltaX, event.deltaY);
    // A mouse's notch is far larger than a trackpad's step.
    const step = Math.max(-30, Math.min(30, event.deltaY));
    this.hold(this.spotAt(event), event, this.cellPx * Math.exp(-step / 100));
  }

  showAll(): void {
    this.centreOn(0, 0);
  }
}
