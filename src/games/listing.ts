import type { SVGTemplateResult, TemplateResult } from 'lit';
import type { Bot } from '../core/bot';
import type { Game, GameInfo } from '../core/game';
import type { Options } from '../core/options';
import type { Save, Slot } from '../data/saves';
import type { Offer } from '../play/modes';
import type { Cabinet } from '../ui/cabinet';
import type { Page } from '../ui/routes';

/** All that the app knows of a game before it is opened. */
export interface Listing {
  /** Its name in addresses, links and storage. */
  readonly id: string;
  readonly title: string;
  /** Every released version of it, oldest first. New runs get the last. */
  readonly versions: readonly GameInfo[];
  readonly hasDaily?: boolean;

  /** These are fetched when they are needed. */
  rules(): Promise<readonly Game[]>;
  cabinet(): Promise<Cabinet>;
  /** The bot that plays in the player's place. */
  autopilot(): Promise<Bot>;
  /** The bot that the rules' `opponent` names. */
  opponent?(name: string): Promise<Bot>;
  /** Screens of its own, by address. One with the game's name opens the game too. */
  readonly pages?: Readonly<Record<string, () => Promise<Page>>>;
}

/** A computer player, as the player gets to know it. */
export interface Opponent {
  readonly name: string;
  readonly character: string;
}

/** How the menu presents a game. It is `card.ts` in the game's folder, and only the menu loads it. */
export interface Card {
  readonly blurb: string;
  readonly preview: SVGTemplateResult;
  /** How it is played, for someone who has come by a link. */
  readonly controls: TemplateResult;
  /** The game on whose card it stands, if it has none of its own. */
  readonly host?: string;
  /** What earns its medals, where no fixed scores do. */
  readonly marks?: string;
  /** A few words on one seed's game. They may take a moment. */
  teaser?(seed: number): Promise<string>;
  /** Ways to play that get a button of their own, given what was last chosen. */
  ways?(last: Options, lastOpponent?: string): Record<string, Options>;
  /** For a game of many levels: what stands in place of its best score, and how a saved run goes on. */
  readonly levels?: { progress(): string | undefined; wayBack(save: Save, slot: Slot): Offer };
  readonly opponents?: Readonly<Record<string, Opponent>>;
}

export const latestInfo = ({ versions }: Listing): GameInfo => versions.at(-1)!;
