import { type Game, type Rulebook, rulesFor } from '../core/game';
import type { Setup } from '../core/run';
import bird from './bird/listing';
import duel from './duel/listing';
import feast from './feast/listing';
import flappy from './flappy/listing';
import type { Listing } from './listing';
import snake from './snake/listing';

/** The menu, the addresses, links, storage and the manifest's shortcuts all come from this list. */
export const GAMES: readonly Listing[] = [snake, feast, duel, bird, flappy];

export const RULEBOOK: Rulebook = GAMES.flatMap(({ rules }) => rules);

export const listingOf = (id: string): Listing | undefined => GAMES.find((one) => one.id === id);

export const titleOf = (id: string): string => listingOf(id)!.title;

/** The rules of a run that has passed validation. */
export const rulesOf = (setup: Setup): Game => rulesFor(RULEBOOK, setup)!;
