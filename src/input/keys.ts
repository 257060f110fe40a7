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

/** On a layout with no Latin letters, the key in a letter's usual place stands for that letter. */
function labelOf(key: string, code: string): string {
  const isOtherScript = /^Key[A-Z]$/.test(code) && key > '\u024f';
  return (isOtherScript ? code.slice(3) : key).toLowerCase();
}

/** A key by what is written on it, in lower case: `z`, `ctrl+z` or `ctrl+shift+z`. Cmd counts as Ctrl. */
export function keyNameOf({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): string {
  const isCommand = ctrlKey || metaKey;
  const held = [isCommand && 'ctrl', altKey && 'alt', isCommand && shiftKey && 'shift'];
  return [...held.filter(Boolean), labelOf(key, code)].join('+');
}

export const belongsToBrowser = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

const FIELDS = 'textarea, input:not([type]), input[type=text]';

/** The field into which a key types, if any. */
export const fieldOf = ({ target }: KeyboardEvent): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>(FIELDS) : null;

type Layout = ReadonlyMap<string, string>;

declare const navigator: { keyboard?: { getLayoutMap(): Promise<Layout> } };

let layout: Layout = new Map();

/** What is written on the keys in the places of W, A, S and D. Only Chromium tells. */
export const steeringLetters = (): string[] =>
  [...'WASD'].map((usual) => labelOf(layout.get(`Key${usual}`) ?? usual, `Key${usual}`));

/** A tablet shows that it has a keyboard only by its use. One on the screen types into fields. */
export function markKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (event.isTrusted && !fieldOf(event))
      document.documentElement.setAttribute('data-keyboard', '');
  });
}

export function readKeyboardLayout(): void {
  navigator.keyboard?.getLayoutMap().then(
    (map) => (layout = map),
    () => {},
  );
}
