import { BIRD, FLAP_SPEED, type Flight, GRAVITY, PIPE_WIDTH, PX, SCROLL, WIDTH } from './rules';
import type { Frame } from '../../play/frame';
import { paintBird, paintGhost } from './bird-art';
import type { Palette } from './palette';
import {
  BACKGROUND,
  EARTH,
  FOREGROUND,
  GROUND,
  type Layer,
  paintPipes,
  paintSky,
  TILE_WIDTH,
} from './scenery';

export const FIELD = { width: WIDTH / PX, height: GROUND + EARTH };
/** Steps that the wing takes to come up again after a beat. */
const WING_STEPS = 12;

export type Painter = (frame: Frame<Flight>, isStill: boolean, ghosts: readonly Flight[]) => void;

export const tiltAt = (speed: number): number => Math.min(1.2, Math.max(-0.4, (speed - 15) / 70));

function wingOf({ view, planned, phase }: Frame<Flight>): number {
  // A flap that still waits for its step shows already: on a fast screen that is frames away.
  if (planned[0] !== undefined) return -1;
  if (phase === 'ready') return 0;
  return -Math.cos(Math.PI * Math.min(1, (view.speed + FLAP_SPEED) / GRAVITY / WING_STEPS));
}

/**
 * Prepares to draw on a canvas at its present size. The scenery is painted once, at the device's
 * own resolution, so that a frame is a few copies. A canvas that is wider than the field shows more
 * behind the bird, never more ahead.
 */
export function painterFor(canvas: HTMLCanvasElement, palette: Palette): Painter {
  const pen = canvas.getContext('2d', { alpha: false })!;
  const scale = canvas.height / FIELD.height;
  const left = FIELD.width - canvas.width / scale;

  function sprite(
    x: number,
    y: number,
    width: number,
    height: number,
    paint: (pen: CanvasRenderingContext2D) => void,
  ): HTMLCanvasElement {
    const image = document.createElement('canvas');
    image.width = Math.round(width * scale);
    image.height = Math.ceil(height * scale);
    const ink = image.getContext('2d')!;
    ink.scale(image.width / width, scale);
    ink.translate(-x, -y);
    paint(ink);
    return image;
  }

  function strip(layer: Layer): (distance: number) => void {
    const tile = sprite(0, layer.top, TILE_WIDTH, layer.height, (ink) => layer.paint(ink, palette));
    return (distance) => {
      const shift = Math.round(distance * layer.pace * scale) % tile.width;
      for (let x = -shift; x < canvas.width; x += tile.width)
        pen.drawImage(tile, x, Math.round(layer.top * scale));
    };
  }

  const sky = sprite(left, 0, FIELD.width - left, FIELD.height, (ink) =>
    paintSky(ink, palette, left),
  );
  const pipes = sprite(0, -GROUND, PIPE_WIDTH / PX, GROUND * 2, (ink) => paintPipes(ink, palette));
  const background = BACKGROUND.map(strip);
  const foreground = FOREGROUND.map(strip);

  return (frame, isStill, ghosts) => {
    const { view, phase } = frame;
    // Between steps, all is drawn part of the way back to where it was.
    const lag = phase === 'playing' && frame.moved ? 1 - frame.progress : 0;
    const distance = isStill ? 0 : (view.distance - SCROLL * lag) / PX;

    pen.drawImage(sky, 0, 0);
    for (const draw of background) draw(distance);
    for (const { x, centre } of view.pipes) {
      const edge = (x + SCROLL * lag) / PX - left;
      pen.drawImage(pipes, Math.round(edge * scale), Math.round((centre / PX - GROUND) * scale));
    }
    for (const draw of foreground) draw(distance);

    pen.save();
    pen.scale(scale, scale);
    for (const ghost of ghosts) {
      // A ghost that has crashed stays where it was, and falls behind.
      const behind = view.distance - ghost.distance;
      const x = BIRD.x - (behind ? behind - SCROLL * lag : 0);
      const y = ghost.y - (behind ? 0 : ghost.speed * lag);
      paintGhost(
        pen,
        x / PX - left,
        y / PX,
        phase === 'ready' ? 0 : tiltAt(ghost.speed),
        palette.ghost,
      );
    }
    pen.translate(BIRD.x / PX - left, (view.y - view.speed * lag) / PX);
    if (!view.outcome) paintBird(pen, phase === 'ready' ? 0 : tiltAt(view.speed), wingOf(frame));
    else if (view.outcome.cause === 'pipe') paintImpact(pen);
    pen.restore();
  };
}

/** Marks where the bird struck, since it tumbles away from there. */
function paintImpact(pen: CanvasRenderingContext2D): void {
  pen.fillStyle = '#ff7a59';
  for (let ray = 0; ray < 8; ray++) {
    pen.rotate(Math.PI / 4);
    pen.fillRect(7, -1.3, ray % 2 ? 10 : 6, 2.6);
  }
}
