import { svg } from 'lit';
import type { Bot } from '../../core/bot';
import type { Listing } from '../listing';
import { snakeSketch } from '../snakes/sketch';
import { duel } from './rules';

const rival = async (level: string): Promise<Bot> => (await import('./bots/rivals')).RIVALS[level]!;

export default {
  id: duel.id,
  title: 'Duel',
  rules: [duel],
  blurb: 'A friend or the computer.',
  preview: svg`${snakeSketch(0, 11, 21, 31, 41, 40)}${snakeSketch(1, 33, 23, 13, 3, 4)}`,
  ways: (last, lastOpponent = 'easy') => ({
    Friend: { ...last, rival: 'friend' },
    Computer: { ...last, rival: lastOpponent },
  }),
  cabinet: async () => (await import('./duel-cabinet')).duelCabinet,
  autopilot: () => rival('hard'),
  opponent: rival,
} satisfies Listing;
