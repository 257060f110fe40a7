const OUTLINE = '#3a2600';
const BODY = new Path2D(
  'M-12 -3L-18 -7L-16 1C-14 9 -7 12 0 12C8 12 13 7 13 0S8 -12 1 -12S-10 -8 -12 -3Z',
);
const BELLY = new Path2D('M-9 8C-3 13 9 12 12 3C7 7 -2 8 -9 8Z');
const BEAK = new Path2D('M11 -3L18.5 1L11 4.5Q9.5 1 11 -3Z');
const WING = new Path2D('M0 0C-1 -5 -9 -6 -15 -2C-12 5 -3 7 0 0Z');
/** The eye is the @ that the bird has been all along. */
const EYE = new Path2D('M7.7 -4.5A1.7 1.7 0 1 0 7.7 -4.4V-3.4Q10 -2.2 10 -4.8A4 4 0 1 0 7.5 -0.8');

/** Draws the bird, 34 x 24, about the origin. `wing` goes from -1, beaten down, to 1, raised. */
export function paintBird(pen: CanvasRenderingContext2D, tilt: number, wing: number): void {
  function shape(path: Path2D, colour: string): void {
    pen.fillStyle = colour;
    pen.fill(path);
    pen.stroke(path);
  }
  pen.save();
  pen.rotate(tilt);
  pen.strokeStyle = OUTLINE;
  pen.lineWidth = 1.3;
  pen.lineJoin = pen.lineCap = 'round';
  shape(BODY, '#ffc933');
  pen.fillStyle = '#fff0b8';
  pen.fill(BELLY);
  pen.stroke(BODY);
  shape(BEAK, '#ff7a59');
  pen.stroke(EYE);
  pen.translate(0, 1);
  pen.rotate(wing * 0.7);
  shape(WING, '#f59f1b');
  pen.restore();
}
