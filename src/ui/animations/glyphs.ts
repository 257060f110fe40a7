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
  readonly text: string;
  readonly look: string;
  readonly ms: number;
  readonly keyframes: Keyframe[];
}

function launch(screen: Element, { x, y }: Point, flights: readonly Flight[]): void {
  const layer = layerOf(screen);
  for (const old of [...layer.children].filter((one) => one.getAnimations().length === 0))
    old.remove();
  for (const { text, look, ms, keyframes } of flights) {
    const glyph = layer.appendChild(document.createElement('i'));
    glyph.dataset.text = text;
    glyph.className = look;
    glyph.style.cssText = `left:clamp(24px, ${x}px, 100% - 24px);top:${y}px`;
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
  launch(screen, at, [{ text, look: colour, ms: 700, keyframes }]);
}

/** Shows a swipe where it was made. */
export function echo(screen: Element, at: Point, direction: Direction): void {
  const along = (em: number): string => `rotate(${direction * 90 - 90}deg) translateX(${em}em)`;
  const keyframes = [
    { transform: along(0.4), opacity: 0.7, easing: 'ease-out' },
    { transform: along(1.8), opacity: 0 },
  ];
  launch(screen, at, [{ text: '>>>', look: 'echo', ms: 420, keyframes }]);
}

const CONFETTI = '@*o+#*';
const COLOURS = ['amber', 'green', 'blue', 'red', 'amber'];
/** Points on the arc of a throw; between them it is straight. */
const MOMENTS = [0, 0.08, 0.18, 0.3, 0.45, 0.6, 0.8, 1];

/** Glyphs fly apart for about `reach` pixels, and fall. */
export function burst(screen: Element, from: Point, reach: number, count: number): void {
  const flights = Array.from({ length: count }, (_, index): Flight => {
    const angle = ((index + Math.random()) / count) * 2 * Math.PI;
    const distance = reach * (0.35 + 0.65 * Math.random());
    const spin = Math.random() * 360 - 180;
    const size = 0.7 + Math.random() * 0.7;
    const keyframes = MOMENTS.map((moment) => {
      const out = distance * (1 - (1 - moment) ** 3);
      const x = Math.cos(angle) * out;
      const y = Math.sin(angle) * out + (reach / 3) * moment ** 2;
      const transform = `translate(${x}px, ${y}px) rotate(${spin * moment}deg) scale(${size})`;
      return { transform, offset: moment, opacity: Math.min(1, (1 - moment) * 3) };
    });
    const text = CONFETTI[index % CONFETTI.length]!;
    const look = COLOURS[index % COLOURS.length]!;
    return { text, look, ms: 850 + Math.random() * 350, keyframes };
  });
  launch(screen, from, flights);
}
