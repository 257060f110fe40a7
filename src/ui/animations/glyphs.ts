// Effects made of glyphs. The compositor moves them, and they end unseen, so no script follows them.
import type { Direction } from '../../core/direction';
import type { Point } from '../../input/stroke';
import './glyphs.css';

function layerOf(screen: Element): Element {
  const layer = screen.querySelector('.glyphs') ?? document.createElement('div');
  if (layer.isConnected) return layer;
  layer.className = 'glyphs';
  layer.setAttribute('aria-hidden', 'true');
  return screen.querySelector('main')!.appendChild(layer);
}

interface Flight {
  readonly from: Point;
  readonly text: string;
  readonly look: string;
  readonly ms: number;
  readonly keyframes: Keyframe[];
}

function launch(screen: Element, flights: readonly Flight[]): void {
  const layer = layerOf(screen);
  for (const old of [...layer.children].filter((one) => one.getAnimations().length === 0))
    old.remove();
  for (const { from, text, look, ms, keyframes } of flights) {
    const glyph = layer.appendChild(document.createElement('i'));
    glyph.dataset.text = text;
    glyph.className = look;
    glyph.style.cssText = `left:clamp(24px, ${from.x}px, 100% - 24px);top:${from.y}px`;
    glyph.animate(keyframes, ms);
  }
}

/** Points rise from where they were earned; near the top of the screen, they have no room to. */
export function float(screen: Element, from: Point, text: string, colour: string): void {
  const keyframes = [
    { transform: 'translateY(-0.7em) scale(0.6)', opacity: 1, easing: 'ease-out' },
    { transform: 'translateY(-1.6em)', opacity: 1, offset: 0.45 },
    { transform: 'translateY(-2.1em)', opacity: 0 },
  ];
  const at = { x: from.x, y: Math.max(from.y, 44) };
  launch(screen, [{ from: at, text, look: colour, ms: 700, keyframes }]);
}

/** Shows a swipe where it was made. */
export function echo(screen: Element, at: Point, direction: Direction): void {
  const along = (em: number): string => `rotate(${direction * 90 - 90}deg) translateX(${em}em)`;
  const keyframes = [
    { transform: along(0.4), opacity: 0.7, easing: 'ease-out' },
    { transform: along(1.8), opacity: 0 },
  ];
  launch(screen, [{ from: at, text: '>>>', look: 'echo', ms: 420, keyframes }]);
}

const CONFETTI = '@*o+#*';
const COLOURS = ['amber', 'green', 'blue', 'red', 'amber'];
/** Points on the arc of a throw; between them it is straight. */
const MOMENTS = [0, 0.08, 0.18, 0.3, 0.45, 0.6, 0.8, 1];

/** The keyframes of a glyph that is thrown about `reach` pixels, spins and falls. */
function thrown(angle: number, reach: number, size: number): Keyframe[] {
  const distance = reach * (0.35 + 0.65 * Math.random());
  const spin = Math.random() * 360 - 180;
  return MOMENTS.map((moment) => {
    const out = distance * (1 - (1 - moment) ** 3);
    const x = Math.cos(angle) * out;
    const y = Math.sin(angle) * out + (reach / 3) * moment ** 2;
    const transform = `translate(${x}px, ${y}px) rotate(${spin * moment}deg) scale(${size})`;
    return { transform, offset: moment, opacity: Math.min(1, (1 - moment) * 3) };
  });
}

/** Confetti flies apart from one point. */
export function burst(screen: Element, from: Point, reach: number, count: number): void {
  const flights = Array.from({ length: count }, (_, index): Flight => {
    const angle = ((index + Math.random()) / count) * 2 * Math.PI;
    return {
      from,
      text: CONFETTI[index % CONFETTI.length]!,
      look: COLOURS[index % COLOURS.length]!,
      ms: 850 + Math.random() * 350,
      keyframes: thrown(angle, reach, 0.7 + Math.random() * 0.7),
    };
  });
  launch(screen, flights);
}

/** Each of these glyphs flies off from where it lay. */
export function scatter(
  screen: Element,
  glyphs: readonly Pick<Flight, 'from' | 'text' | 'look'>[],
): void {
  const flightOf = (glyph: (typeof glyphs)[number]): Flight => ({
    ...glyph,
    ms: 1100 + Math.random() * 600,
    keyframes: thrown(Math.random() * 2 * Math.PI, 130, 1.7),
  });
  launch(screen, glyphs.map(flightOf));
}
