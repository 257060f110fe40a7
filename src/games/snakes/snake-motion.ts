import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Seat } from '../../core/game';
import type { Frame } from '../../play/frame';
import { type End, type Floor, movingEnds, type Snakes } from './ends';
import { LOOKS } from './looks';
import { type Cell, columnOf, rowOf } from './rules/grid';
import styles from './snake-motion.css?inline';

/** A meal stays in its cell while the snake passes over, and so travels down the body. */
interface Bulge {
  readonly seat: Seat;
  readonly cell: Cell;
}

/** By this link a meal is digested. */
const LAST_BULGE = 14;
/** A step that comes no later than this carries on the motion of the one before. */
const SEAMLESS_MS = 40;

/** A glide rests this long before it ends: Chromium draws an animation's end on the main thread. */
const HOLD_MS = 5000;

/** For each direction, one cell that way. */
const ONE_CELL = ['0, -100%', '100%, 0', '0, 100%', '-100%, 0'].map((by) => `translate(${by})`);

const placeAt = (column: number, row: number): string => `translate:${column * 100}% ${row * 100}%`;

/** A head moves out of its still link, and a tail into it. */
const pathOf = ({ part, outwards }: End): string[] =>
  part === 'head' ? ['none', ONE_CELL[outwards]!] : [ONE_CELL[outwards]!, 'none'];

interface Mover extends End {
  readonly seat: number;
}

function endSprite(end: Mover): TemplateResult {
  const { head, link, colour } = LOOKS[end.seat]!;
  return html`<div
    class="${end.part} ${colour}"
    data-glyph=${end.part === 'head' ? head : link}
    .style=${`${placeAt(end.column, end.row)};transform:${pathOf(end)[1]}`}
  ></div>`;
}

function glide(sprite: Element, end: End, stepMs: number): Animation {
  const duration = stepMs + HOLD_MS;
  return sprite.animate({ transform: pathOf(end), offset: [0, stepMs / duration] }, duration);
}

/** Lies in a board, and draws what moves between steps. No script runs until the next one. */
@customElement('snake-motion')
export class SnakeMotion extends LitElement {
  static override styles = unsafeCSS(styles);

  @property({ attribute: false }) frame!: Frame<Snakes>;
  @property({ attribute: false }) floor!: Floor;
  @property({ attribute: false }) glides = false;

  private bulges: readonly Bulge[] = [];
  private ends: readonly Mover[] = [];
  private underWay: Animation[] = [];
  private glidingStep?: number;
  private glideEnd = -Infinity;

  private linkOf({ seat, cell }: Bulge): number {
    return this.frame.view.snakes[seat]!.links.indexOf(cell);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view, previous, events, moved, outcome, step } = this.frame;
    this.ends = (this.glides ? view.snakes : []).flatMap((snake, seat) =>
      movingEnds(this.floor, previous.snakes[seat]!, snake).map((end) => ({ ...end, seat })),
    );
    const isNew = step !== changed.get('frame')?.step;
    const meals = (isNew ? events : [])
      .filter(({ kind }) => kind === 'meal')
      .map(({ seat }) => ({ seat, cell: view.snakes[seat]!.links[0]! }));
    const isInside = (one: Bulge): boolean =>
      this.linkOf(one) >= 0 && this.linkOf(one) < LAST_BULGE;
    this.bulges = moved && !outcome ? [...this.bulges.filter(isInside), ...meals] : [];
  }

  private bulgeSprite(bulge: Bulge): TemplateResult | undefined {
    const { snakes } = this.frame.view;
    const { columns } = this.floor;
    const index = this.linkOf(bulge);
    if (index === 0) return undefined;
    const { link, colour } = LOOKS[bulge.seat]!;
    const left = Math.min(LAST_BULGE, snakes[bulge.seat]!.links.length) - index;
    const place = placeAt(columnOf(columns, bulge.cell), rowOf(columns, bulge.cell));
    return html`<div
      class="bulge ${colour}"
      data-glyph=${link.toUpperCase()}
      .style=${`${place};scale:${Math.min(1.1, 0.9 + left * 0.04)}`}
    ></div>`;
  }

  protected override render(): TemplateResult {
    return html`${this.bulges.map((bulge) => this.bulgeSprite(bulge))}${this.ends.map(endSprite)}`;
  }

  protected override updated(): void {
    const { step, stepMs } = this.frame;
    const gliding = this.glides ? step : undefined;
    if (gliding === this.glidingStep) return;
    this.glidingStep = gliding;
    this.stop();
    if (!this.glides) return;

    // Steps fall between frames. Starting each at its frame would make the speed stutter.
    const now = Number(document.timeline.currentTime);
    const start = now - this.glideEnd < SEAMLESS_MS ? Math.min(now, this.glideEnd) : now;
    this.glideEnd = start + stepMs;
    const sprites = this.renderRoot.querySelectorAll('.head, .tail');
    this.underWay = this.ends.map((end, at) => glide(sprites[at]!, end, stepMs));
    for (const animation of this.underWay) animation.startTime = start;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  private stop(): void {
    for (const animation of this.underWay.splice(0)) animation.cancel();
  }
}
