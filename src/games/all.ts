import type { Game } from '../core/game';
import { bird } from './bird/rules';
import { flappy } from './flappy/rules';
import { duel } from './duel/rules';
import { feast } from './feast/rules';
import { snake } from './snake/rules';

/** For links and files, which may name any game. */
export const GAMES: readonly Game[] = [snake, feast, duel, bird, flappy];
