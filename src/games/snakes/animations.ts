import { type Animations, COMMON_ANIMATIONS } from '../../ui/animations/common';
import { float, scatter } from '../../ui/animations/glyphs';
import type { Snakes } from './ends';
import { LOOKS } from './looks';
import type { Arena } from './rules/arena';
import { headOf, type Snake } from './rules/body';

/** Of a longer snake, only every so many links fly. */
const MOST_SCATTERED = 48;

/** What every board with a snake on it shows. A crash scatters the snake's letters. */
export const CRASH_ANIMATIONS: Animations<Snakes> = {
  ...COMMON_ANIMATIONS,
  crash(screen, frame, seat) {
    COMMON_ANIMATIONS.crash!(screen, frame, seat);
    const { links } = frame.view.snakes[seat]!;
    const { head, link, colour } = LOOKS[seat]!;
    const board = screen.querySelector('text-grid')!;
    const gap = Math.ceil(links.length / MOST_SCATTERED);
    const letters = links
      .filter((_, at) => at % gap === 0)
      .map((cell, at) => ({ from: board.centreOf(cell), text: at ? link : head, look: colour }));
    scatter(screen, letters);
  },
};

/** Shows what a snake has just gained, rising from its head. */
export function floatGain(screen: Element, snake: Snake, gain: number, colour: string): void {
  float(screen, screen.querySelector('text-grid')!.centreOf(headOf(snake)), `+${gain}`, colour);
}

export const snakeAnimations: Animations<Arena> = {
  ...CRASH_ANIMATIONS,
  meal(screen, { view, previous, gained }, seat) {
    floatGain(screen, view.snakes[seat]!, previous.food!.digit || gained, LOOKS[seat]!.colour);
  },
};
