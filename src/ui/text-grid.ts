import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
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

/** One span for each run of equal cells, which keeps the board's DOM small. */
function renderRuns(row: readonly string[]): TemplateResult[] {
  const spans = [];
  for (let start = 0, end = 1; start < row.length; start = end++) {
    const cell = row[start]!;
    while (row[end] === cell) end++;
    const glyphs = cell[0]!.repeat(end - start);
    spans.push(
      html`<span class=${cell.slice(1)} .style=${`flex-grow:${end - start}`}>${glyphs}</span>`,
    );
  }
  return spans;
}

/** Draws a picture as large as its container allows. A row's text is exactly its glyphs. */
@customElement('text-grid')
export class TextGrid extends LitElement {
  static override styles = unsafeCSS(styles);

  @property({ attribute: false }) picture!: Picture;
  /** A change of this number plays the skin's animations again. */
  @property({ attribute: false }) beat = 0;

  protected override render(): TemplateResult {
    const { columns, cells } = this.picture;
    const rows = Array.from({ length: cells.length / columns }, (_, index) => {
      const row = cells.slice(index * columns, (index + 1) * columns);
      // prettier-ignore
      return guard(row, () => html`<div part="row">${renderRuns(row)}</div>`);
    });
    const shape = `--columns:${columns};--rows:${rows.length}`;
    return html`<div class="board" aria-hidden="true" .style=${shape}>${rows}</div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const root = this.shadowRoot!;
    const { skin } = this.picture;
    if (changed.has('picture') && changed.get('picture')?.skin !== skin) {
      root.adoptedStyleSheets = [root.adoptedStyleSheets[0]!, skin];
    }
    if (changed.get('beat') === undefined) return;
    for (const animation of root.getAnimations()) animation.currentTime = 0;
  }
}
