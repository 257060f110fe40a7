import * as v from 'valibot';
import type { Game, Tally } from '../core/game';
import { entry, type Entry } from '../platform/storage/entry';
import { Count } from './run-schema';

export const TallySchema = v.tuple([Count, Count, Count]);
export const NO_GAMES: Tally = [0, 0, 0];

/** Wins, losses and draws against one level of the computer. */
export function tallyAgainst(game: Game, level: string): Entry<Tally> {
  return entry(`tally/${game.id}/${level}`, TallySchema);
}
