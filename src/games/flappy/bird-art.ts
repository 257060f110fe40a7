import { BEAK, BELLY, BODY, COLOURS, EYE, WING } from './shapes';

const body = new Path2D(BODY);
const belly = new Path2D(BELLY);
const beak = new Path2D(BEAK);
const wing = new Path2D(WING);
const eye = new Path2D(EYE);

/** Draws the bird about the origin. `lift` goes from -1, the wing beaten down, to 1, raised. */
export function paintBird(pen: CanvasRenderingContext2D, tilt: number, lift: number): void {
  function shape(path: Path2D, colour: string): void {
    pen.fillStyle = colour;
    pen.fill(path);
    pen.stroke(path);
  }
  pen.save();
  pen.rotate(tilt);
  pen.strokeStyle = COLOURS.outline;
  pen.lineWidth = 1.3;
  pen.lineJoin = pen.lineCap = 'round';
  shape(body, COLOURS.body);
  pen.fillStyle = COLOURS.belly;
  pen.fill(belly);
  pen.stroke(body);
  shape(beak, COLOURS.beak);
  pen.stroke(eye);
  pen.translate(0, 1);
  pen.rotate(lift * 0.7);
  shape(wing, COLOURS.wing);
  pen.restore();
}

/** The bird's outline alone, in one dim colour. It is a little larger, and so shows behind the bird. */
export function paintGhost(
  pen: CanvasRenderingContext2D,
  x: number,
  y: number,
  tilt: number,
  colour: string,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(tilt);
  pen.scale(1.15, 1.15);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.globalAlpha = 0.18;
  pen.fill(body);
  pen.globalAlpha = 0.65;
  for (const path of [body, beak, eye]) pen.stroke(path);
  pen.restore();
}
