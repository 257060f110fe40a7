// Moves the focus as Tab does, and by direction, for a gamepad.
import { type Direction, LEFT, RIGHT } from '../core/direction';

const CONTROLS = 'a[href], button:enabled:not([tabindex]), input, select, summary';

function controls(): HTMLElement[] {
  const scope = document.querySelector('dialog') ?? document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter((one) => one.offsetWidth > 0);
}

export const focused = (): HTMLElement | undefined =>
  controls().find((one) => one === document.activeElement);

/** Focuses the first button that makes a move, or else the first control of all. */
function focusFirst(): void {
  const all = controls();
  const inPanel = all.filter((one) => one.closest('.panel'));
  (inPanel.find((one) => one.hasAttribute('data-instant')) ?? inPanel[0] ?? all[0])?.focus();
}

export function focusNext(by: 1 | -1): void {
  const all = controls();
  const from = focused();
  if (from) all.at((all.indexOf(from) + by) % all.length)!.focus();
  else focusFirst();
}

/** How far one box lies beyond another, with a penalty for lying to the side; Infinity if it does not. */
function distance(from: DOMRect, to: DOMRect, way: Direction): number {
  const ahead = [
    from.top - to.bottom,
    to.left - from.right,
    to.top - from.bottom,
    from.left - to.right,
  ][way]!;
  const aside =
    way === LEFT || way === RIGHT
      ? Math.max(0, from.top - to.bottom, to.top - from.bottom)
      : Math.max(0, from.left - to.right, to.left - from.right);
  return ahead < -1 ? Infinity : ahead + 4 * aside;
}

function slide(slider: HTMLInputElement, way: Direction): void {
  slider.stepUp((way === RIGHT ? 1 : -1) * Math.ceil(Number(slider.max) / 20));
  slider.dispatchEvent(new Event('input'));
}

export function focusTowards(way: Direction): void {
  const from = focused();
  if (!from) return focusFirst();
  if (from.matches('[type=range]') && (way === LEFT || way === RIGHT))
    return slide(from as HTMLInputElement, way);
  const box = from.getBoundingClientRect();
  const [nearest] = controls()
    .map((control) => ({ control, far: distance(box, control.getBoundingClientRect(), way) }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far);
  nearest?.control.focus();
}

/** Presses the focused control. In a game, people press A to start, so there A focuses nothing. */
export function pressFocused(): void {
  const control = focused();
  if (control) control.click();
  else if (!document.querySelector('.play')) focusFirst();
}
