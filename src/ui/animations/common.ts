import type { Seat } from '../../core/game';
import type { Point } from '../../input/stroke';
import type { Frame } from '../../play/frame';
import { burst } from './glyphs';

interface Animation<View> {
  // Declaring `show` as a method lets one game's animations be passed where any game's are expected.
  show(screen: Element, frame: Frame<View>, seat: Seat): unknown;
}

/** What is shown for each kind of event, around and over a screen's board. */
export type Animations<View = unknown> = Readonly<Record<string, Animation<View>['show']>>;

const centreOf = ({ x, y, width, height }: DOMRect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

const SHAKE = [0, 5, -4, 3, -2, 0].map((px) => ({ transform: `translate(${px}px, ${px / 2}px)` }));

/** The screen's frame lights up, which the eye catches without leaving the game. */
const FLASH = ['transparent', 'var(--amber)', 'var(--amber)', 'transparent'].map((colour) => ({
  outline: `4px solid ${colour}`,
  outlineOffset: '-4px',
}));

/** What every game shows alike. */
export const COMMON_ANIMATIONS: Animations = {
  crash: (screen) => screen.querySelector('.stage')!.animate(SHAKE, 260),
  // The confetti bursts beside the board, so that it hides nothing from someone who is still playing.
  best(screen) {
    const score = screen.querySelector('.stat b')!;
    score.animate({ color: ['var(--text)', 'var(--amber)'] }, 300);
    burst(screen, centreOf(score.getBoundingClientRect()), 70, 16);
    screen.querySelector('main')!.animate(FLASH, 900);
  },
  triumph(screen) {
    const board = screen.querySelector('.stage')!.getBoundingClientRect();
    burst(screen, centreOf(board), Math.min(board.width, board.height) * 0.55, 36);
  },
};
