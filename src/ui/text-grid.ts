import { type PropertyValues, ReactiveElement, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Point } from '../input/stroke';
import styles from './styles/text-grid.css?inline';

/** A board to draw. Each cell is its glyph, followed by the CSS classes that decorate it. */
export interface Picture {
  readonly columns: number;
  readonly cells: readonly string[];
  /** The style sheet that gives those classes their look. */
  readonly skin: CSSStyleSheet;
}

export function skinOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

const LONGEST_RUN = 32;

/** Widths are classes, because the browser can reuse the work it did for a class, unlike a `style`. */
const widths = Array.from(
  { length: LONGEST_RUN + 1 },
  (_, n) => `.x${n}{grid-column:span ${n}}`,
).join('');

function addSpan(row: Element): Element {
  const span = row.appendChild(document.createElement('span'));
  span.append('');
  return span;
}

/** One span for each run of equal cells, which keeps the board's DOM small. Spans are reused. */
function drawRow(row: Element, cells: readonly string[]): void {
  let span = row.firstElementChild;
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const cell = cells[start]!;
    while (cells[end] === cell && end - start < LONGEST_RUN) end++;
    const classes = `x${end - start} ${cell.slice(1)}`;
    const glyphs = cell[0]!.repeat(end - start);
    span ??= addSpan(row);
    const text = span.firstChild as Text;
    if (span.className !== classes) span.className = classes;
    if (text.data !== glyphs) text.data = glyphs;
    span = span.nextElementSibling;
  }
  while (span?.parentNode) row.lastChild!.remove();
}

/** Draws a picture as large as its container allows. A row's text is exactly its glyphs. */
@customElement('text-grid')
export class TextGrid extends ReactiveElement {
  static override styles = unsafeCSS(styles + widths);

  @property({ attribute: false }) picture!: Picture;
  /** A new step plays the skin's animations again. */
  @property({ attribute: false }) step = 0;

  private rows: Element[] = [];
  private drawn?: Picture;

  /** Where a cell is on the screen. */
  centreOf(cell: number): Point {
    const { columns } = this.picture;
    const { x, y, width, height } = this.rows[Math.floor(cell / columns)]!.getBoundingClientRect();
    return { x: x + (((cell % columns) + 0.5) / columns) * width, y: y + height / 2 };
  }

  private layOut({ columns, cells, skin }: Picture): void {
    const root = this.shadowRoot!;
    const board = document.createElement('div');
    this.rows = Array.from({ length: cells.length / columns }, () => {
      const row = board.appendChild(document.createElement('div'));
      row.setAttribute('part', 'row');
      return row;
    });
    board.className = 'board';
    board.setAttribute('aria-hidden', 'true');
    board.style.cssText = `--columns:${columns};--rows:${this.rows.length}`;
    // What moves over the text is a child of this element.
    board.append(document.createElement('slot'));
    root.adoptedStyleSheets = [root.adoptedStyleSheets[0]!, skin];
    root.replaceChildren(board);
  }

  protected override update(changed: PropertyValues<this>): void {
    super.update(changed);
    const { picture, drawn } = this;
    const { columns, cells, skin } = picture;
    const fits =
      drawn?.columns === columns && drawn.cells.length === cells.length && drawn.skin === skin;
    if (!fits) this.layOut(picture);
    const before = fits ? drawn.cells : [];
    this.rows.forEach((row, index) => {
      const start = index * columns;
      const end = start + columns;
      let at = start;
      while (at < end && cells[at] === before[at]) at++;
      if (at < end) drawRow(row, cells.slice(start, end));
    });
    this.drawn = picture;
    if (changed.get('step') === undefined) return;
    for (const animation of this.shadowRoot!.getAnimations()) animation.currentTime = 0;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'text-grid': TextGrid;
  }
}
