import type { Bot } from '../../core/bot';
import type { Listing } from '../listing';
import { duel } from './rules';

const rival = async (level: string): Promise<Bot> => (await import('./bots/rivals')).RIVALS[level]!;

export default {
  id: duel.id,
  title: 'Duel',
  rules: [duel],
  cabinet: async () => (await import('./duel-cabinet')).duelCabinet,
  autopilot: () => rival('hard'),
  opponent: rival,
} satisfies Listing;
