import type { Frame } from '../../play/frame';
import { birdInks, paintBird, paintImpact, paintPipes, type Pen, write } from './glyphs';
import type { Palette } from './palette';
import { BIRD, FLAP_SPEED, type Flight, GRAVITY, PIPE_WIDTH, PX, SCROLL, WIDTH } from './rules';
import { EARTH, GLYPH, GROUND, type Layer, paintLayer, type Scene, sceneAt } from './scenery';

const FIELD = { width: WIDTH / PX, height: GROUND + EARTH };
/** A wide screen first shows more of the way behind the bird, up to where the rules forget the pipes. */
const BEHIND = { first: 160, most: 328 };
/** Steps that the wing takes to come up again after a beat. */
const WING_STEPS = 12;

/** Where the field lies on a surface: its scale, and the place in the field of the surface's top left corner. */
export interface Viewport {
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

/** The whole field is always in view, and the world goes on around it to every edge. */
export function viewportFor({ width, height }: { width: number; height: number }): Viewport {
  const scale = Math.min(width / FIELD.width, height / FIELD.height);
  const spare = width / scale - FIELD.width;
  const behind = Math.min(BEHIND.most, Math.max(spare / 2, Math.min(spare, BEHIND.first)));
  return { scale, left: -behind, top: (FIELD.height - height / scale) * 0.55 };
}

interface PreparedScene {
  readonly pipes: HTMLCanvasElement;
  readonly background: readonly Strip[];
  readonly foreground: readonly Strip[];
}

/** Draws a layer as it lies after the bird has flown so far. */
type Strip = (distance: number) => void;

export type Painter = (frame: Frame<Flight>, isStill: boolean, ghosts: readonly Flight[]) => void;

export const tiltAt = (speed: number): number => Math.min(1.2, Math.max(-0.4, (speed - 15) / 70));

function wingOf({ view, planned, phase }: Frame<Flight>): number {
  // A flap that still waits for its step shows already: on a fast screen that is frames away.
  if (planned[0] !== undefined) return -1;
  if (phase === 'ready') return 1;
  return -Math.cos(Math.PI * Math.min(1, (view.speed + FLAP_SPEED) / GRAVITY / WING_STEPS));
}

/**
 * Prepares to draw on a canvas at its present size. The scenery is painted once, at the device's
 * own resolution, so that a frame is a few copies.
 */
export function painterFor(canvas: HTMLCanvasElement, palette: Palette): Painter {
  const pen = canvas.getContext('2d', { alpha: false })!;
  const { scale, left, top } = viewportFor(canvas);
  const across = (x: number): number => Math.round((x - left) * scale);
  const down = (y: number): number => Math.round((y - top) * scale);

  function sprite(width: number, height: number, paint: (pen: Pen) => void): HTMLCanvasElement {
    const image = document.createElement('canvas');
    image.width = Math.round(width * scale);
    image.height = Math.ceil(height * scale);
    const ink = image.getContext('2d')!;
    ink.scale(image.width / width, scale);
    paint(ink);
    return image;
  }

  function strip(layer: Layer): Strip {
    const { rows, pace, isSky } = layer;
    const tile = sprite(rows[0]!.length * GLYPH.width, rows.length * GLYPH.height, (ink) =>
      paintLayer(ink, layer, palette),
    );
    const period = Math.max(tile.width, isSky ? canvas.width : 0);
    return (distance) => {
      const shift = Math.round(distance * pace * scale) % period;
      for (let x = -shift; x < canvas.width; x += period) pen.drawImage(tile, x, down(layer.top));
    };
  }

  const reach = GROUND - top;
  const prepared = new Map<Scene, PreparedScene>();

  /** Each scene is painted when the bird first reaches it. */
  function prepare(scene: Scene): PreparedScene {
    if (!prepared.has(scene))
      prepared.set(scene, {
        background: scene.background.map(strip),
        foreground: scene.foreground.map(strip),
        pipes: sprite(PIPE_WIDTH / PX, reach * 2, (ink) => {
          ink.translate(0, reach);
          paintPipes(ink, palette.page, palette[scene.ink], reach);
        }),
      });
    return prepared.get(scene)!;
  }

  /** A wide screen shows no more of the way ahead than a narrow one: at the field's edge, the pipes fade in. */
  function paintPipesOf({ pipes: inSight }: Flight, pipes: HTMLCanvasElement, lag: number): void {
    const edge = across(FIELD.width);
    for (const { x, centre } of inSight) {
      const [from, y] = [across((x + SCROLL * lag) / PX), down(centre / PX - reach)];
      const [width, height] = [pipes.width, Math.min(pipes.height, down(GROUND) - y)];
      if (from >= edge) continue;
      pen.globalAlpha = edge < canvas.width ? Math.min(1, (edge - from) / width) : 1;
      pen.drawImage(pipes, 0, 0, width, height, from, y, width, height);
    }
    pen.globalAlpha = 1;
  }

  function paintBirdAt(x: number, y: number, tilt: number, paint: () => void): void {
    pen.setTransform(scale, 0, 0, scale, (x / PX - left) * scale, (y / PX - top) * scale);
    pen.rotate(tilt);
    paint();
    pen.resetTransform();
  }

  return (frame, isStill, ghosts) => {
    const { view, phase } = frame;
    // Between steps, all is drawn part of the way back to where it was.
    const lag = phase === 'playing' && frame.moved ? 1 - frame.progress : 0;
    const distance = isStill ? 0 : (view.distance - SCROLL * lag) / PX;
    const tiltOf = ({ speed }: Flight): number => (phase === 'ready' ? 0 : tiltAt(speed));

    const { background, pipes, foreground } = prepare(sceneAt(view.score));
    pen.fillStyle = palette.page;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const draw of background) draw(distance);
    paintPipesOf(view, pipes, lag);
    for (const draw of foreground) draw(distance);

    pen.globalAlpha = 0.55;
    for (const ghost of ghosts) {
      // A ghost that has crashed stays where it was, and falls behind.
      const behind = view.distance - ghost.distance;
      const x = BIRD.x - (behind ? behind - SCROLL * lag : 0);
      const y = ghost.y - (behind ? 0 : ghost.speed * lag);
      paintBirdAt(x, y, tiltOf(ghost), () => paintBird(pen, Array(3).fill(palette.blue), 1));
    }
    pen.globalAlpha = 1;

    const y = view.y - view.speed * lag;
    if (!view.outcome)
      paintBirdAt(BIRD.x, y, tiltOf(view), () => paintBird(pen, birdInks(palette), wingOf(frame)));
    else if (view.outcome.cause === 'pipe')
      paintBirdAt(BIRD.x, y, 0, () => paintImpact(pen, palette));
    // The eye is on the bird, so the countdown is too.
    if (phase === 'countdown')
      paintBirdAt(BIRD.x, y, 0, () => {
        pen.fillStyle = palette.text;
        write(pen, String(frame.count), -42, 0, 40);
      });
  };
}
