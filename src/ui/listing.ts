// What the app knows of a game before that game's code has been fetched.
import type { TemplateResult } from 'lit';
import type { Game } from '../core/game';
import type { Engine } from '../play/engine';
import type { Ink, ScreenFor } from './screen';

export interface Listing {
  readonly id: string;
  readonly card: Card;
  /** The addresses that the game answers beside its own name, such as that of its editor. */
  readonly pages: readonly string[];
  /** Fetches the game's rules and bots, which is all that it takes to check a run. */
  loadEngine(): Promise<{ engine: Engine }>;
  /** Fetches the game. `screenFor` gives all of its screens, also the replays and races of its runs. */
  loadScreens(): Promise<{ screenFor: ScreenFor }>;
}

/** A computer player, as the player gets to know it. */
export interface Opponent {
  readonly name: string;
  readonly character: string;
}

/** How the menu and the records present a game. */
export interface Card {
  readonly ink: Ink;
  /** What the game is, for someone who has never seen it. */
  readonly blurb: string;
  /** It is fixed, so it gives no puzzle away and needs none of the game's code. */
  readonly picture: TemplateResult;
  /** What earns the medals, in a game where no fixed scores do. Each entry is a line. */
  readonly medalRules?: readonly string[];
  /** In a game for two, the computer players by name. */
  readonly contest?: { readonly opponents: Readonly<Record<string, Opponent>> };
  /** In one of the day's puzzles. */
  readonly puzzle?: {
    /** The address of the screen on which more of the game is chosen. */
    readonly more: string;
  };
}

/** Every version of the rules of these games. It fetches them. */
export async function rulesOfAll(games: readonly Listing[]): Promise<Game[]> {
  const loaded = await Promise.all(games.map((game) => game.loadEngine()));
  return loaded.flatMap(({ engine }) => engine.rules);
}
