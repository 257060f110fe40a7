// Where the snake waits for each move, a held key or a continued drag keeps it stepping.
import type { Direction } from '../../core/direction';
import { belongsToBrowser } from '../../input/keys';
import type { Point } from '../../input/stroke';
import type { Send } from '../../ui/cabinet';
import { soloSteering } from '../snakes/steering';

/** A flick is one step, however far it goes up to this, unless the finger stays down as long. */
const FLICK = { px: 140, ms: 180 };
const STRIDE_PX = 32;

interface Drag {
  readonly way: Direction;
  readonly since: number;
  readonly from: Point;
  strides: number;
}

export function listenForSteps(screen: HTMLElement, send: Send): () => void {
  const life = new AbortController();
  const { signal } = life;
  const isByTurns = (): boolean => screen.querySelector('[data-turns]') !== null;
  let [finger, drag]: [Point, Drag?] = [{ x: 0, y: 0 }];

  function onMove({ clientX: x, clientY: y, isPrimary }: PointerEvent): void {
    if (!isPrimary) return;
    finger = { x, y };
    if (!drag) return;
    const { way, from, since } = drag;
    const along = [from.y - y, x - from.x, y - from.y, from.x - x][way]!;
    if (along < FLICK.px && performance.now() - since < FLICK.ms) return;
    if (along >= (drag.strides + 1) * STRIDE_PX) {
      drag.strides = Math.floor(along / STRIDE_PX);
      send(0, way);
    }
  }

  function onKey(event: KeyboardEvent): void {
    if (belongsToBrowser(event)) return;
    const binding = soloSteering.keys[event.code] ?? soloSteering.keys[event.key];
    if (binding) return void (event.repeat && isByTurns() && send(...binding));
    const button = [...screen.querySelectorAll('[aria-keyshortcuts]')].find(
      (one) => one.getAttribute('aria-keyshortcuts') === event.key.toLowerCase(),
    );
    button?.dispatchEvent(new CustomEvent('shortcut', { detail: event.repeat }));
  }

  screen.addEventListener('pointermove', onMove, { signal });
  for (const type of ['pointerdown', 'pointercancel'])
    screen.addEventListener(type, () => (drag = undefined), { signal });
  addEventListener('pointerup', () => (drag = undefined), { signal });
  addEventListener('keydown', onKey, { signal });
  const stopSwipes = soloSteering.listen!(screen, (seat, way) => {
    if (isByTurns()) drag = { way, from: finger, since: performance.now(), strides: 0 };
    send(seat, way);
  });
  return () => (life.abort(), stopSwipes());
}
