import type { Move, Seat } from '../core/game';

/** By `KeyboardEvent.code`, which names a key's position, so every layout plays alike. */
export type KeyMap = Readonly<Record<string, readonly [Seat, Move]>>;

/** In the order of the directions. */
export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
export const WASD = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];

/** Gives a seat the keys `codes`, for its moves 0, 1, 2 and so on. */
export function bindKeys(seat: Seat, codes: readonly string[]): KeyMap {
  return Object.fromEntries(codes.map((code, move) => [code, [seat, move]]));
}

export const CONFIRM_KEYS = ['enter', ' '];

/** A key by what is written on it, in lower case. */
export function keyOf({ key, code }: KeyboardEvent): string {
  // On a layout with no Latin letters, the key in a letter's usual place stands for that letter.
  const isOtherScript = /^Key[A-Z]$/.test(code) && key > '\u024f';
  return (isOtherScript ? code.slice(3) : key).toLowerCase();
}

export const belongsToBrowser = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

/** A tablet shows that it has a keyboard only by its use. One on the screen types into fields. */
export function markKeyboard(): void {
  addEventListener('keydown', ({ isTrusted, target }) => {
    if (isTrusted && !(target instanceof HTMLInputElement))
      document.documentElement.setAttribute('data-keyboard', '');
  });
}
