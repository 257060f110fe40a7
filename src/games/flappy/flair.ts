import type { Flair } from '../../ui/cabinet';
import { COMMON_FLAIR } from '../../ui/flair/common';
import { float } from '../../ui/flair/glyphs';
import type { FlappyField } from './flappy-field';
import { FIELD } from './painter';
import { BIRD, type Flight, PX } from './rules';

export const flappyFlair: Flair<Flight> = {
  ...COMMON_FLAIR,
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
