import { type Animations, COMMON_ANIMATIONS } from '../../ui/animations/common';
import { float } from '../../ui/animations/glyphs';
import type { FlappyField } from './flappy-field';
import { FIELD } from './painter';
import { BIRD, type Flight, PX } from './rules';

export const flappyAnimations: Animations<Flight> = {
  ...COMMON_ANIMATIONS,
  point(screen, { view }) {
    const { top, right, height } = screen.querySelector<FlappyField>('flappy-field')!.box;
    const unit = height / FIELD.height;
    const at = {
      x: right - (FIELD.width - BIRD.x / PX) * unit,
      y: top + (view.y / PX - 12) * unit,
    };
    float(screen, at, '+1', 'amber');
  },
};
