import type { Animations } from '../../ui/cabinet';
import { COMMON_ANIMATIONS } from '../../ui/animations/common';
import { float } from '../../ui/animations/glyphs';
import { LOOKS } from './looks';
import { skin, STAGES } from './picture';
import type { Arena } from './rules/arena';
import effects from './skin-effects.css?inline';
import './snake-motion';

export { snakeSounds } from '../sounds';
export { echo } from '../../ui/animations/glyphs';

const stages = Array.from({ length: STAGES }, (_, n) => `.dies-${n}{animation-delay:${n * 25}ms}`);
skin.insertRule(`@media all {${effects}${stages.join('')}}`, skin.cssRules.length);

export const snakeAnimations: Animations<Arena> = {
  ...COMMON_ANIMATIONS,
  meal(screen, { previous, gained }, seat) {
    const { cell, digit } = previous.food!;
    const at = screen.querySelector('text-grid')!.centreOf(cell);
    float(screen, at, `+${digit || gained}`, LOOKS[seat]!.colour);
  },
};
