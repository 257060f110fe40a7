import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Frame } from '../../play/frame';
import { bulgesOf, type Meal, mealsAfter } from './digestion';
import { type End, type Floor, movingEnds, type Snakes } from './ends';
import { LOOKS } from './looks';
import { columnOf, rowOf } from './rules/grid';
import styles from './snake-motion.css?inline';

/** A step that comes no later than this carries on the motion of the one before. */
const SEAMLESS_MS = 40;

/** A glide rests this long before it ends: Chromium draws an animation's end on the main thread. */
const HOLD_MS = 5000;

/** For each direction, one cell that way. */
const ONE_CELL = ['0, -100%', '100%, 0', '0, 100%', '-100%, 0'].map((by) => `translate(${by})`);

/** WebKit rounds a sprite's size before it works out a percentage, which over many cells adds up. */
const placeAt = (column: number, row: number): string =>
  `translate:calc(${column} * var(--cell)) calc(${row} * var(--cell))`;

/** A head moves out of its still link, and a tail into it. */
const pathOf = ({ part, outwards }: End): string[] =>
  part === 'head' ? ['none', ONE_CELL[outwards]!] : [ONE_CELL[outwards]!, 'none'];

interface Mover extends End {
  readonly seat: number;
}

/** The glyph is on a child, which is not styled again each time that the sprite is. */
function endSprite(end: Mover): TemplateResult {
  const { head, link, colour } = LOOKS[end.seat]!;
  return html`<div
    class="${end.part} ${colour}"
    .style=${`${placeAt(end.column, end.row)};transform:${pathOf(end)[1]}`}
  >
    <i data-glyph=${end.part === 'head' ? head : link}></i>
  </div>`;
}

interface Glide {
  readonly animation: Animation;
  /** Glides of one sprite that have the same key differ only in when they start. */
  readonly key: string;
}

/** A straight stretch plays one animation again and again, which costs less than making a new one for each step. */
function glideOf(sprite: Element, end: End, stepMs: number, before: Glide | undefined): Glide {
  const key = `${end.part} ${end.outwards} ${stepMs}`;
  if (before?.key === key) return before;
  before?.animation.cancel();
  const duration = stepMs + HOLD_MS;
  const keyframes = { transform: pathOf(end), offset: [0, stepMs / duration] };
  return { key, animation: sprite.animate(keyframes, duration) };
}

/** Lies in a board, and draws what moves between steps. No script runs until the next one. */
@customElement('snake-motion')
export class SnakeMotion extends LitElement {
  static override styles = unsafeCSS(styles);

  @property({ attribute: false }) frame!: Frame<Snakes>;
  @property({ attribute: false }) floor!: Floor;
  @property({ attribute: false }) glides = false;

  private meals: readonly Meal[] = [];
  private ends: readonly Mover[] = [];
  private underWay: Glide[] = [];
  private glidingStep?: number;
  private glideEnd = -Infinity;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view, previous, step } = this.frame;
    this.ends = (this.glides ? view.snakes : []).flatMap((snake, seat) =>
      movingEnds(this.floor, previous.snakes[seat]!, snake).map((end) => ({ ...end, seat })),
    );
    if (step !== changed.get('frame')?.step || !this.frame.moved)
      this.meals = mealsAfter(this.meals, this.frame);
  }

  private bulgeSprites(meal: Meal): TemplateResult[] {
    const { columns } = this.floor;
    const { link, colour } = LOOKS[meal.seat]!;
    return bulgesOf(meal, this.frame.view.snakes[meal.seat]!).map(
      ({ cell, digit }) =>
        html`<div
          class="bulge ${colour} ${digit ? 'owed' : meal.growth ? 'swollen' : ''}"
          data-glyph=${digit ?? link.toUpperCase()}
          .style=${placeAt(columnOf(columns, cell), rowOf(columns, cell))}
        ></div>`,
    );
  }

  protected override render(): TemplateResult {
    return html`${this.meals.map((meal) => this.bulgeSprites(meal))}${this.ends.map(endSprite)}`;
  }

  protected override updated(): void {
    const { step, stepMs } = this.frame;
    const gliding = this.glides ? step : undefined;
    if (gliding === this.glidingStep) return;
    this.glidingStep = gliding;
    this.stopFrom(this.ends.length);
    if (!this.glides) return;

    // Steps fall between frames. Starting each at its frame would make the speed stutter.
    const now = Number(document.timeline.currentTime);
    const start = now - this.glideEnd < SEAMLESS_MS ? Math.min(now, this.glideEnd) : now;
    this.glideEnd = start + stepMs;
    const sprites = this.renderRoot.querySelectorAll('.head, .tail');
    this.underWay = this.ends.map((end, at) =>
      glideOf(sprites[at]!, end, stepMs, this.underWay[at]),
    );
    for (const { animation } of this.underWay) animation.startTime = start;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopFrom(0);
  }

  private stopFrom(index: number): void {
    for (const { animation } of this.underWay.splice(index)) animation.cancel();
  }
}
