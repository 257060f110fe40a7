import type { Flair } from '../../ui/cabinet';
import { COMMON_FLAIR } from '../../ui/flair/common';
import { float } from '../../ui/flair/glyphs';
import { onBoard } from './picture';
import { BIRD_COLUMN, COLUMNS, type Sky } from './rules';

export const birdFlair: Flair<Sky> = {
  ...COMMON_FLAIR,
  point(screen, { view, gained }) {
    const at = screen
      .querySelector('text-grid')!
      .centreOf(onBoard(view.row) * COLUMNS + BIRD_COLUMN);
    float(screen, at, `+${gained}`, 'amber');
  },
};
