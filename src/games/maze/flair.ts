import type { Flair } from '../../ui/cabinet';
import { COMMON_FLAIR } from '../../ui/flair/common';
import { float } from '../../ui/flair/glyphs';
import '../snakes/flair';
import { headOf } from '../snakes/rules/body';
import type { Maze } from './rules/game';

export const mazeFlair: Flair<Maze> = {
  ...COMMON_FLAIR,
  meal(screen, { view, previous, gained }) {
    const head = headOf(view.snakes[0]);
    const { digit } = previous.foods.find(({ cell }) => cell === head)!;
    float(
      screen,
      screen.querySelector('text-grid')!.centreOf(head),
      `+${digit || gained}`,
      'green',
    );
  },
};
