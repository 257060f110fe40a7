// The hard rival: it looks ahead, and presses an opponent that has shown itself timid.
import type { Arena } from '../../snakes/rules/arena';
import type { Bot } from '../../../core/bot';
import { type Nerve, observe } from './nerve';
import { bestWay } from './search';
import { moveFor } from './steps';

interface Memory {
  readonly lastSeen: Arena | null;
  readonly nerve: Nerve;
}

export const tactician: Bot<Arena, Memory> = {
  start: () => ({ lastSeen: null, nerve: 'untested' }),
  decide(arena, seat, { lastSeen, nerve: known }) {
    const nerve = lastSeen ? observe(known, lastSeen, arena, seat) : known;
    const way = bestWay(arena, { seat, nerve });
    return [moveFor(arena.snakes[seat]!, way), { lastSeen: arena, nerve }];
  },
};
