import type { Bot } from '../../core/bot';
import type { Listing } from '../listing';
import { info } from './info';

const rival = async (level: string): Promise<Bot> => (await import('./bots/rivals')).RIVALS[level]!;

export default {
  id: info.id,
  title: 'Duel',
  versions: [info],
  rules: async () => [(await import('./rules')).duel],
  cabinet: async () => (await import('./duel-cabinet')).duelCabinet,
  autopilot: () => rival('hard'),
  opponent: rival,
} satisfies Listing;
