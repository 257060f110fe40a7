import type { Game } from '../core/game';
import { bird } from './bird/bird';
import { flappy } from './flappy/flappy';
import { duel } from './snake/duel';
import { feast } from './snake/feast';
import { snake } from './snake/snake';

/** For links and files, which may name any game. */
export const GAMES: readonly Game[] = [snake, feast, duel, bird, flappy];
