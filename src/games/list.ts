import { type Game, type GameInfo, versionFor } from '../core/game';
import type { Setup } from '../core/run';
import bird from './bird/listing';
import duel from './duel/listing';
import feast from './feast/listing';
import feathers from './feathers/listing';
import flappy from './flappy/listing';
import type { Listing } from './listing';
import maze from './maze/listing';
import snake from './snake/listing';

/** The menu, the addresses, links, storage and the manifest's shortcuts all come from this list. */
export const GAMES: readonly Listing[] = [snake, maze, feast, flappy, duel, bird, feathers];

/** The puzzle leads the day. */
export const DAILY_GAMES = GAMES.filter(({ hasDaily }) => hasDaily).sort(
  (a, b) => Number(b === feathers) - Number(a === feathers),
);

export const VERSIONS: readonly GameInfo[] = GAMES.flatMap(({ versions }) => versions);

export const listingOf = (id: string): Listing | undefined => GAMES.find((one) => one.id === id);

export const titleOf = (id: string): string => listingOf(id)!.title;

/** Of a run that has passed validation. */
export const infoOf = (setup: Setup): GameInfo => versionFor(VERSIONS, setup)!;

export const fetchRules = async (games = GAMES): Promise<Game[]> =>
  (await Promise.all(games.map((listing) => listing.rules()))).flat();
