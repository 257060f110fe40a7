import { type Animations, COMMON_ANIMATIONS } from '../../ui/animations/common';
import { float } from '../../ui/animations/glyphs';
import { onBoard } from './picture';
import { COLUMNS, type Sky } from './rules';

/** `columnOf` says in which column of the board the bird is. */
export const birdAnimations = <View extends Sky>(
  columnOf: (view: View) => number,
): Animations<View> => ({
  ...COMMON_ANIMATIONS,
  point(screen, { view, gained }) {
    const at = screen
      .querySelector('text-grid')!
      .centreOf(onBoard(view.row) * COLUMNS + columnOf(view));
    float(screen, at, `+${gained}`, 'amber');
  },
});
