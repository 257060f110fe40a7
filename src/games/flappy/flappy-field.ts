import { type PropertyValues, ReactiveElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { BIRD, type Flight, PX } from './rules';
import { settings } from '../../data/settings';
import { prefersStill } from '../../platform/screen';
import type { Frame } from '../../play/frame';
import { whileConnected } from '../../ui/controllers/effect';
import { paintBird } from './bird-art';
import { FIELD, type Painter, painterFor, tiltAt } from './painter';
import { paletteFor } from './palette';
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
  box = new DOMRect();

  private readonly canvas = document.createElement('canvas');
  /** The crashed bird has a canvas of its own, which CSS tumbles with no more drawing. */
  private readonly fallen = document.createElement('canvas');
  private painter?: Painter;

  constructor() {
    super();
    this.fallen.className = 'fallen';
    whileConnected(this, (signal) => this.followSurface(signal));
  }

  protected override createRenderRoot(): HTMLElement {
    this.append(this.canvas, this.fallen);
    return this;
  }

  protected override update(changed: PropertyValues<this>): void {
    super.update(changed);
    this.draw();
  }

  /** All is painted anew for another size or theme, and when the system has taken the pixels away. */
  private followSurface(signal: AbortSignal): () => void {
    const prepare = (): void => this.prepare();
    prefersDark.addEventListener('change', prepare, { signal });
    this.addEventListener('contextrestored', prepare, { signal, capture: true });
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
    const { theme } = settings();
    const isDark = theme === 'system' ? prefersDark.matches : theme === 'dark';
    this.painter = painterFor(this.canvas, paletteFor(isDark));

    const side = Math.ceil((FALLEN * this.canvas.height) / FIELD.height);
    this.fallen.width = this.fallen.height = side;
    const pen = this.fallen.getContext('2d')!;
    pen.setTransform(side / FALLEN, 0, 0, side / FALLEN, side / 2, side / 2);
    paintBird(pen, 0, 1);
    this.draw();
  }

  private draw(): void {
    const { outcome, y, speed } = this.frame.view;
    this.painter?.(this.frame, prefersStill(), this.ghosts);
    this.toggleAttribute('data-crashed', outcome !== null);
    if (!outcome) return;
    this.style.cssText = `--unit:${100 / FIELD.height}cqh;--side:${FALLEN};--tilt:${tiltAt(speed)}rad;
      --right:${FIELD.width - BIRD.x / PX};--from:${y / PX};--to:${GROUND - 13}`;
  }
}
