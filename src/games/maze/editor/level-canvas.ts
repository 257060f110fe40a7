import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ARROWS, belongsToBrowser, keyNameOf } from '../../../input/keys';
import { preventFling } from '../../../input/stroke';
import { claimEdges } from '../../../platform/gestures';
import { watch, whileConnected } from '../../../ui/controllers/effect';
import { LightElement } from '../../../ui/element';
import type { Picture } from '../../../ui/text-grid';
import { foodCell, ground, skin } from '../../snakes/ground';
import { adjacent } from '../../snakes/rules/board';
import { DIGITS, FLOOR, GLYPHS, HEAD, rowsOf, TAIL } from '../../snakes/rules/glyphs';
import { placeOf } from '../rules/level';
import type { NamedBoard } from '../rules/text';
import type { Desk } from './desk';
import { paintAlong, type Trace } from './edits';
import { Fingers } from './fingers';
import { Lens } from './lens';
import { nameOfGlyph } from './palette';

/** A fault that the editor opens at is shown with cells of at least this size. */
const LEGIBLE_CELL_PX = 16;
const ZOOM_KEYS: Record<string, number> = { '+': 1.5, '-': 1 / 1.5 };

/** The board that is painted on, by a finger, a mouse or the keyboard. */
@customElement('level-canvas')
export class LevelCanvas extends LightElement {
  @property({ attribute: false }) desk!: Desk;
  @property({ attribute: false }) brush!: string;

  @state() private caret = 0;
  @state() private hasKeyboard = false;
  private readonly lens = new Lens(this, () => this.desk.board);
  private readonly fingers = new Fingers(this.lens, (trace) => this.paint(trace, this.brush));
  private lastDrawn?: NamedBoard;

  constructor() {
    super();
    watch(this, () => this.desk.changed);
    whileConnected(this, (signal) => claimEdges(this, signal));
  }

  private paint(trace: Trace, glyph: string): void {
    this.caret = trace.at(-1) ?? this.caret;
    this.desk.draw(paintAlong(this.desk.board, trace, glyph));
  }

  private onDown({ button, pointerId, x, y, currentTarget }: PointerEvent): void {
    if (button !== 0) return;
    (currentTarget as Element).setPointerCapture(pointerId);
    this.hasKeyboard = false;
    this.fingers.down(pointerId, { x, y });
    this.requestUpdate();
  }

  private onMove({ pointerId, x, y, buttons }: PointerEvent): void {
    if (buttons === 0) return;
    this.fingers.move(pointerId, { x, y });
    this.requestUpdate();
  }

  private onUp({ pointerId, type }: PointerEvent): void {
    this.fingers.up(pointerId, { isCancelled: type === 'pointercancel' });
    this.requestUpdate();
  }

  private glyphFor(key: string): string | undefined {
    if (key === ' ' || key === 'enter') return this.brush;
    if (key === 'delete' || key === 'backspace') return FLOOR;
    return [...GLYPHS].find((glyph) => glyph.toLowerCase() === key);
  }

  private onKey(event: KeyboardEvent): void {
    const key = keyNameOf(event);
    // Many layouts type @ and # with AltGr, which also counts as Ctrl and Alt.
    if (belongsToBrowser(event) && /^([\w+=-]|..+)$/.test(key)) return;
    const way = ARROWS.indexOf(event.key);
    const glyph = this.glyphFor(key);
    const zoom = ZOOM_KEYS[key];
    if (way < 0 && !glyph && !zoom) return;
    event.preventDefault();
    this.hasKeyboard = true;
    if (glyph) this.paint([this.caret], glyph);
    if (way >= 0) this.caret = adjacent(this.desk.board, this.caret, way);
    this.lens.centreOn(this.caret, this.lens.cellPx * (zoom ?? 1));
  }

  protected override willUpdate(): void {
    this.caret = Math.min(this.caret, this.desk.board.cells.length - 1);
  }

  /** A board of another size is shown whole, and the first one at its fault, if it has one. */
  protected override updated(): void {
    const { lastDrawn, lens } = this;
    const { board, problems } = this.desk;
    const fault = problems[0]?.cell;
    this.lastDrawn = board;
    if (lastDrawn && lastDrawn.cells.length !== board.cells.length) lens.showAll();
    if (lastDrawn || fault === undefined) return;
    this.caret = fault;
    lens.centreOn(fault, LEGIBLE_CELL_PX);
  }

  private picture(): Picture {
    const board = paintAlong(this.desk.board, this.fingers.trace, this.brush);
    const cells = ground(board).map((cell, at) => {
      const glyph = board.cells[at]!;
      if (glyph === HEAD || glyph === TAIL)
        return `${glyph}green ${glyph === HEAD ? 'head' : 'link'}`;
      if (DIGITS.includes(glyph)) return foodCell(glyph);
      return GLYPHS.includes(glyph) ? cell : '?';
    });
    for (const { cell } of this.desk.problems) if (cell !== undefined) cells[cell] += ' faulty';
    if (this.hasKeyboard) cells[this.caret] += ' caret';
    return { columns: board.columns, cells, skin };
  }

  protected override render(): TemplateResult {
    const { board } = this.desk;
    const place = `${placeOf(board, this.caret)}: ${nameOfGlyph(board.cells[this.caret]!)}`;
    return html`<div
        class="canvas"
        role="application"
        tabindex="0"
        aria-label="Board. Arrows move, a glyph's key paints it, Space paints the chosen glyph"
        @pointerdown=${this.onDown}
        @pointermove=${this.onMove}
        @pointerup=${this.onUp}
        @pointercancel=${this.onUp}
        @touchmove=${preventFling}
        @wheel=${(event: WheelEvent) => this.lens.onWheel(event)}
        @keydown=${this.onKey}
        @focus=${({ target }: Event) => (this.hasKeyboard = (target as Element).matches(':focus-visible'))}
        @blur=${() => (this.hasKeyboard = false)}
      >
        <text-grid
          .style=${`--columns:${board.columns};--rows:${rowsOf(board)}`}
          .picture=${this.picture()}
        ></text-grid>
      </div>
      <p class="spoken" aria-live="polite">${this.hasKeyboard ? place : ''}</p>`;
  }
}
