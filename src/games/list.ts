import type { Listing } from '../ui/listing';
import bird from './bird/listing';
import duel from './duel/listing';
import feast from './feast/listing';
import feathers from './feathers/listing';
import flappy from './flappy/listing';
import maze from './maze/listing';
import snake from './snake/listing';

/** The games in the menu's order. `main.ts` hands them to the screens. */
export const GAMES: readonly Listing[] = [feathers, maze, snake, feast, duel, bird, flappy];
