// What the app knows of a game before that game's code has been fetched.
import type { SVGTemplateResult } from 'lit';
import type { Options } from '../core/options';
import { COMMON_COLLECTIONS } from '../data/backup/file';
import type { Portable } from '../data/backup/portable';
import type { Day } from '../data/day';
import type { Achievement } from '../data/medals';
import type { WaitingRun } from '../data/saves';
import type { Engine } from '../play/engine';
import type { Link } from './navigation';
import type { ScreenFor } from './screen';

export interface Listing {
  readonly id: string;
  readonly card: Card;
  /** The addresses that the game answers beside its own name, such as that of its editor. */
  readonly pages: readonly string[];
  /** What the game stores beside its runs and results. It is exported with them. */
  readonly collections: readonly Portable[];
  /** Fetches the game. `screenFor` gives all of its screens, also the replays and races of its runs. */
  load(): Promise<{ engine: Engine; screenFor: ScreenFor }>;
}

/** All that is stored and exported, for these games. */
export const collectionsOf = (games: readonly Listing[]): Portable[] => [
  ...COMMON_COLLECTIONS,
  ...games.flatMap(({ collections }) => collections),
];

/** A computer player, as the player gets to know it. */
export interface Opponent {
  readonly name: string;
  readonly character: string;
}

/** How the menu and the records present a game. */
export interface Card {
  readonly blurb: string;
  readonly preview: SVGTemplateResult;
  /** What earns the medals, in a game where no fixed scores do. */
  readonly medalRules?: string;
  /** How far the player has come, in a game that has no one best score. */
  standing?(achievement: Achievement): string | undefined;
  /** The way back to a saved run, where the usual one would not say which run it is. */
  wayBack?(save: WaitingRun): Link | undefined;

  /** In a game for two: the computer players by name, and the options for each way to find a partner. */
  readonly contest?: {
    readonly opponents: Readonly<Record<string, Opponent>>;
    ways(last: Options, lastOpponent?: string): Record<string, Options>;
  };
  /** For the game that leads the day, and so needs no card of its own. */
  readonly lead?: {
    /** The game on whose card it stands. */
    readonly host: string;
    /** The address of the screen on which more of the game is chosen. */
    readonly more: string;
    /** A few words on a day's course. They take the game's rules, so they come a moment later. */
    teaser(day: Day): Promise<string>;
  };
}
