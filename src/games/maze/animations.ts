import type { Animations } from '../../ui/animations/common';
import { CRASH_ANIMATIONS, floatGain } from '../snakes/animations';
import { headOf } from '../snakes/rules/body';
import type { Maze } from './rules/game';

export const mazeAnimations: Animations<Maze> = {
  ...CRASH_ANIMATIONS,
  meal(screen, { view, previous, gained }) {
    const head = headOf(view.snakes[0]);
    const { digit } = previous.foods.find(({ cell }) => cell === head)!;
    floatGain(screen, view.snakes[0], digit || gained, 'green');
  },
};
