import { type Animations, COMMON_ANIMATIONS } from '../../ui/animations/common';
import { float } from '../../ui/animations/glyphs';
import { onBoard } from './picture';
import { BIRD_COLUMN, COLUMNS, type Sky } from './rules';

export const birdAnimations: Animations<Sky> = {
  ...COMMON_ANIMATIONS,
  point(screen, { view, gained }) {
    const at = screen
      .querySelector('text-grid')!
      .centreOf(onBoard(view.row) * COLUMNS + BIRD_COLUMN);
    float(screen, at, `+${gained}`, 'amber');
  },
};
