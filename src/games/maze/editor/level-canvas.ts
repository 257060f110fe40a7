import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ARROWS, belongsToBrowser } from '../../../input/keys';
import { preventFling } from '../../../input/swipes';
import { watch } from '../../../ui/controllers/effect';
import { LightElement } from '../../../ui/element';
import type { Picture } from '../../../ui/text-grid';
import type { Cell } from '../../snakes/rules/grid';
import { foodCell, ground, skin } from '../picture';
import { adjacent, DIGITS, FLOOR, GLYPHS, HEAD, rowsOf, TAIL } from '../rules/board';
import { placeOf } from '../rules/level';
import type { Desk } from './desk';
import { lineOf, paint } from './edits';
import { nameOfGlyph } from './palette';

/** The board that is painted on, by a finger, a mouse or the keyboard. */
@customElement('level-canvas')
export class LevelCanvas extends LightElement {
  @property({ attribute: false }) desk!: Desk;
  @property({ attribute: false }) brush!: string;

  @state() private caret = 0;
  @state() private hasKeyboard = false;
  private stroke?: { readonly pointer: number; cell: Cell };

  constructor() {
    super();
    watch(this, () => this.desk.changed);
  }

  private cellAt({ clientX, clientY }: PointerEvent): Cell | undefined {
    const { sketch } = this.desk;
    const grid = this.querySelector('text-grid')!;
    const first = grid.centreOf(0);
    const side = grid.centreOf(1).x - first.x;
    const column = Math.round((clientX - first.x) / side);
    const row = Math.round((clientY - first.y) / side);
    const isInside = column >= 0 && row >= 0 && column < sketch.columns && row < rowsOf(sketch);
    return isInside ? row * sketch.columns + column : undefined;
  }

  private paint(cells: readonly Cell[], glyph: string): void {
    const sketch = cells.reduce((now, cell) => paint(now, cell, glyph), this.desk.sketch);
    this.desk.draw(sketch, this.stroke);
  }

  private onDown(event: PointerEvent): void {
    const cell = this.cellAt(event);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    [this.stroke, this.caret, this.hasKeyboard] = [{ pointer: event.pointerId, cell }, cell, false];
    this.paint([cell], this.brush);
  }

  private onMove(event: PointerEvent): void {
    const { stroke } = this;
    const cell = stroke?.pointer === event.pointerId ? this.cellAt(event) : undefined;
    if (!stroke || cell === undefined) return;
    this.paint(lineOf(this.desk.sketch, stroke.cell, cell), this.brush);
    stroke.cell = cell;
  }

  private glyphFor({ key }: KeyboardEvent): string | undefined {
    if (key === ' ' || key === 'Enter') return this.brush;
    if (key === 'Delete' || key === 'Backspace') return FLOOR;
    return [...GLYPHS].find((glyph) => glyph.toLowerCase() === key.toLowerCase());
  }

  private onKey(event: KeyboardEvent): void {
    // Many layouts type @ and # with AltGr, which also counts as Ctrl and Alt.
    if (belongsToBrowser(event) && /^(\w|..+)$/.test(event.key)) return;
    const [way, glyph] = [ARROWS.indexOf(event.key), this.glyphFor(event)];
    if (way < 0 && !glyph) return;
    event.preventDefault();
    this.hasKeyboard = true;
    if (glyph) this.paint([this.caret], glyph);
    else this.caret = adjacent(this.desk.sketch, this.caret, way);
  }

  protected override willUpdate(): void {
    this.caret = Math.min(this.caret, this.desk.sketch.cells.length - 1);
  }

  private picture(): Picture {
    const { sketch, problems } = this.desk;
    const cells = ground(sketch).map((cell, at) => {
      const glyph = sketch.cells[at]!;
      if (glyph === HEAD || glyph === TAIL)
        return `${glyph}green link ${glyph === HEAD ? 'head win' : ''}`;
      return DIGITS.includes(glyph) ? foodCell(glyph) : GLYPHS.includes(glyph) ? cell : '?';
    });
    for (const { cell } of problems) if (cell !== undefined) cells[cell] += ' faulty';
    if (this.hasKeyboard) cells[this.caret] += ' caret';
    return { columns: sketch.columns, cells, skin };
  }

  protected override render(): TemplateResult {
    const { sketch } = this.desk;
    const place = `${placeOf(sketch, this.caret)}: ${nameOfGlyph(sketch.cells[this.caret]!)}`;
    return html`<div
        class="canvas"
        role="application"
        tabindex="0"
        aria-label="Board. Arrows move, a glyph's key paints it, Space paints the chosen glyph"
        @pointerdown=${this.onDown}
        @pointermove=${this.onMove}
        @touchmove=${preventFling}
        @lostpointercapture=${() => (this.stroke = undefined)}
        @keydown=${this.onKey}
        @focus=${({ target }: Event) => (this.hasKeyboard = (target as Element).matches(':focus-visible'))}
        @blur=${() => (this.hasKeyboard = false)}
      >
        <text-grid .picture=${this.picture()}></text-grid>
      </div>
      <p class="spoken" aria-live="polite">${this.hasKeyboard ? place : ''}</p>`;
  }
}
