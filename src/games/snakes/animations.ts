import { type Animations, COMMON_ANIMATIONS } from '../../ui/animations/common';
import { float } from '../../ui/animations/glyphs';
import { LOOKS } from './looks';
import type { Arena } from './rules/arena';

export const snakeAnimations: Animations<Arena> = {
  ...COMMON_ANIMATIONS,
  meal(screen, { previous, gained }, seat) {
    const { cell, digit } = previous.food!;
    const at = screen.querySelector('text-grid')!.centreOf(cell);
    float(screen, at, `+${digit || gained}`, LOOKS[seat]!.colour);
  },
};
