import { type Animations, COMMON_ANIMATIONS } from '../../ui/animations/common';
import { float } from '../../ui/animations/glyphs';
import type { FlappyField } from './flappy-field';
import { BIRD, type Flight, PX } from './rules';

export const flappyAnimations: Animations<Flight> = {
  ...COMMON_ANIMATIONS,
  point(screen, { view }) {
    const at = screen
      .querySelector<FlappyField>('flappy-field')!
      .pointAt(BIRD.x / PX, view.y / PX - 12);
    float(screen, at, '+1', 'amber');
  },
};
