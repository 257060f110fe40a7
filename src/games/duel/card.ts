import { svg } from 'lit';
import type { Card } from '../listing';
import { snakeSketch, STEERING } from '../snakes/sketch';
import { RIVALS } from './ladder';

export default {
  blurb: 'A friend or the computer.',
  controls: STEERING,
  preview: svg`${snakeSketch(0, 2, 1, 11, 21, 20)}${snakeSketch(1, 25, 26, 16, 6, 7)}`,
  opponents: RIVALS,
  ways: (last, lastOpponent = 'easy') => ({
    Friend: { ...last, rival: 'friend' },
    Computer: { ...last, rival: lastOpponent },
  }),
} satisfies Card;
