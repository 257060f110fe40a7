import type { Engine } from '../../play/engine';
import { RIVAL_BOTS } from './bots/rivals';
import { duel } from './rules';

export const engine: Engine = {
  rules: [duel],
  bot(options, seat) {
    const chosen = seat === 1 ? RIVAL_BOTS[options.rival ?? ''] : undefined;
    // When the player only watches, the strongest rival takes the people's seats.
    return chosen ?? RIVAL_BOTS.hard!;
  },
};
