import type { Game } from '../../core/game';
import { type Arena, MERCY_MS } from '../snakes/rules/arena';
import { gridOf } from '../snakes/rules/options';
import { areaOf } from '../snakes/rules/grid';
import { centredSnake } from '../snakes/rules/body';
import {
  fieldRules,
  type FieldState,
  type Judge,
  startField,
  stepField,
} from '../snakes/rules/open-field';
import { info } from './info';

const judge: Judge = (attempts, { grid, rocks }) => {
  const { mishap, after } = attempts[0]!;
  if (mishap) return { outcome: { winner: null, cause: mishap }, crashed: [0] };
  const isFull = after.links.length + rocks.length === areaOf(grid);
  return isFull ? { outcome: { winner: 0, cause: 'full' }, crashed: [] } : null;
};

export const feast: Game<FieldState, Arena> = {
  ...fieldRules,
  ...info,
  start: (options, seed) => startField(options, seed, [centredSnake(gridOf(options))]),
  mercyMs: MERCY_MS,
  step: (state, moves) => stepField(state, moves, judge),
};
