import { svg } from 'lit';
import type { Card } from '../listing';
import { snakeSketch } from '../snakes/sketch';

export default {
  blurb: 'A friend or the computer.',
  preview: svg`${snakeSketch(0, 11, 21, 31, 41, 40)}${snakeSketch(1, 33, 23, 13, 3, 4)}`,
  ways: (last, lastOpponent = 'easy') => ({
    Friend: { ...last, rival: 'friend' },
    Computer: { ...last, rival: lastOpponent },
  }),
} satisfies Card;
