import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { paintBird } from './bird-art';

function paint(canvas?: Element): void {
  const pen = (canvas as HTMLCanvasElement | undefined)?.getContext('2d');
  if (!pen) return;
  pen.setTransform(4.4, 0, 0, 4.4, 128, 128);
  paintBird(pen, -0.25, 0.6);
}

/** The bird alone, for the menu. */
export const flappyPreview = html`<canvas
  width="256"
  height="256"
  aria-hidden="true"
  ${ref(paint)}
></canvas>`;
