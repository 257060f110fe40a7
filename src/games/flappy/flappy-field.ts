import { type PropertyValues, ReactiveElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { BIRD, type Flight, PX } from './rules';
import type { Point } from '../../input/stroke';
import { prefersStill } from '../../platform/screen';
import type { Frame } from '../../play/frame';
import { whileConnected } from '../../ui/controllers/effect';
import { birdInks, paintBird } from './glyphs';
import { type Painter, painterFor, tiltAt, viewportFor } from './painter';
import { paletteOf } from './palette';
import { GROUND } from './scenery';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
/** The side of the square that holds the fallen bird, in the field's pixels. */
const FALLEN = 44;

/** Flappy's canvas. It draws when it is given a frame or a new size, and never by itself. */
@customElement('flappy-field')
export class FlappyField extends ReactiveElement {
  @property({ attribute: false }) frame!: Frame<Flight>;
  @property({ attribute: false }) ghosts: readonly Flight[] = [];

  /** Where the field lay when its size last changed. Asking again in mid-frame would force a layout. */
  private box = new DOMRect();

  private readonly canvas = document.createElement('canvas');
  /** The crashed bird has a canvas of its own, which CSS tumbles with no more drawing. */
  private readonly fallen = document.createElement('canvas');
  private painter?: Painter;

  constructor() {
    super();
    this.fallen.className = 'fallen';
    whileConnected(this, (signal) => this.followSurface(signal));
  }

  /** Where a place in the field is on the screen. */
  pointAt(x: number, y: number): Point {
    const { scale, left, top } = viewportFor(this.box);
    return { x: this.box.x + (x - left) * scale, y: this.box.y + (y - top) * scale };
  }

  protected override createRenderRoot(): HTMLElement {
    this.append(this.canvas, this.fallen);
    return this;
  }

  protected override update(changed: PropertyValues<this>): void {
    super.update(changed);
    this.draw();
  }

  /** All is painted anew for another size, theme or font, and when the system has taken the pixels away. */
  private followSurface(signal: AbortSignal): () => void {
    const prepare = (): void => this.prepare();
    prefersDark.addEventListener('change', prepare, { signal });
    this.addEventListener('contextrestored', prepare, { signal, capture: true });
    document.fonts.addEventListener('loadingdone', prepare, { signal });
    const observer = new ResizeObserver(prepare);
    try {
      // This box also changes with the pixel ratio, as on a move to another monitor.
      observer.observe(this, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(this);
    }
    return () => observer.disconnect();
  }

  private prepare(): void {
    this.box = this.getBoundingClientRect();
    const { width, height } = this.box;
    if (width < 1 || height < 1) return;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    const palette = paletteOf(this.canvas);
    this.painter = painterFor(this.canvas, palette);

    const side = Math.ceil(FALLEN * viewportFor(this.canvas).scale);
    this.fallen.width = this.fallen.height = side;
    const pen = this.fallen.getContext('2d')!;
    pen.setTransform(side / FALLEN, 0, 0, side / FALLEN, side / 2, side / 2);
    paintBird(pen, birdInks(palette), 1);
    this.draw();
  }

  private draw(): void {
    const { outcome, y, speed } = this.frame.view;
    this.painter?.(this.frame, prefersStill(), this.ghosts);
    this.toggleAttribute('data-crashed', outcome !== null);
    if (!outcome) return;
    const { scale, left, top } = viewportFor(this.box);
    this.style.cssText = `--unit:${scale}px;--side:${FALLEN};--tilt:${tiltAt(speed)}rad;
      --left:${BIRD.x / PX - left};--from:${y / PX - top};--to:${GROUND - 13 - top}`;
  }
}
