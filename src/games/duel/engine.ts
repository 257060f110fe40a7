import type { Engine } from '../../play/engine';
import { RIVALS } from './bots/rivals';
import { duel } from './rules';

export const engine: Engine = {
  rules: [duel],
  // A seat that is watched gets the strongest rival.
  bot: ({ rival = '' }, seat) => (seat === 1 && RIVALS[rival]) || RIVALS.hard!,
};
