// A cabinet is how one game looks, is controlled and speaks. The screens know a game only through it.
import type { TemplateResult } from 'lit';
import type { GameInfo, Move, Outcome, Seat, Tally } from '../core/game';
import type { Medal } from '../core/medals';
import type { Options } from '../core/options';
import type { Run } from '../core/run';
import type { Save } from '../data/saves';
import type { KeyMap } from '../input/keys';
import type { Engine } from '../play/engine';
import type { Frame, Moment } from '../play/frame';
import type { Visit } from '../play/visit';
import type { Action } from './actions';
import type { Animations } from './animations/common';
import type { Destination } from './navigation';
import type { Sounds } from './sounds';

export interface Cabinet<View = unknown> {
  readonly board: Board<View>;
  readonly input: Input<View>;
  readonly words: Words<View>;
  /** What the game adds at this moment to the actions that every game has. */
  offers(scene: Scene<View>): Offers;
  /**
   * What the player can do with a friend's run, beside racing and watching it. Only a game whose
   * links bring something along, such as a level, has anything to add.
   */
  linkActions?(run: Run): Action[];
}

/** The places that a game may fill. The shell decides where each stands, and leaves out what does not apply. */
export interface Offers {
  /** The way to where courses are chosen or drawn. */
  readonly list?: Action;
  /** After a run, the way to the next course. It `leads` if it is likelier than another try. */
  readonly next?: Action & { readonly leads: boolean };
  /** In a puzzle, the best route beside the player's. It takes the place of Watch and Replay. */
  readonly showMe?: Action;
  /** After a finish below par, the way back into the run. */
  readonly keepTrying?: Action;
  /** It takes the place of New game and of Play again. */
  readonly restart?: Action;
  /** What the player is asked before or between moves, the likeliest answer first. */
  readonly lead?: readonly Action[];
  /** What is used between moves, such as Undo. */
  readonly tools?: readonly Action[];
  /** The same for screen readers, where others use a key or touch the board. */
  readonly unseen?: readonly Action[];
  readonly more?: readonly Action[];
}

export const NO_OFFERS = (): Offers => ({});

export type Send = (seat: Seat, move: Move) => void;

export interface Board<View = unknown> {
  /** Whether the board takes the whole screen, with the words lying over it. Otherwise they stand beside it. */
  readonly fillsScreen: boolean;
  /** In a game whose board has several shapes, the options with the one that fits this room best. */
  fitted?(options: Options, room: { width: number; height: number }): Options;
  /** Draws the board. A game shows ghosts only where they share its course and give nothing away. */
  draw(frame: Frame<View>, ghosts: readonly Moment<View>[]): TemplateResult;
  /** The figures beside the board, such as `Score 30`. A match passes its tally. */
  figures(frame: Frame<View>, send: Send, tally: Tally | undefined): TemplateResult;
  readonly sounds: Sounds;
  readonly animations: Animations<View>;
}

export interface Input<View = unknown> {
  readonly keys: KeyMap;
  /** One sentence on the controls, for someone who has come by a link. */
  readonly howTo: TemplateResult;
  /** The area under the thumb: buttons that make moves, or a hint on how to play. */
  controls(frame: Frame<View>, send: Send): TemplateResult;
  /** Listens for touches anywhere on the screen until the signal aborts. A game of buttons needs none. */
  listen?(screen: HTMLElement, send: Send, frame: () => Frame<View>, signal: AbortSignal): void;
  /** Whether a move also starts the next run. That suits only a game whose runs last seconds. */
  readonly restartsOnMove?: boolean;
  /** Whether a held key keeps moving. That suits only a game that is steered and waits for each step. */
  repeatsKeys?(view: View): boolean;
}

/** The last moment of a game that is over. */
export interface GameEnd<View = unknown> extends Frame<View> {
  readonly outcome: Outcome;
  /** The name of whoever had the first seat, unless that was the player. */
  readonly who: string | undefined;
  /** The rounds of the match, or all games against this computer player. */
  readonly tally: Tally;
}

/** The medal that a run has earned, and what the next one takes. */
export interface Aim {
  readonly medal: Medal;
  readonly words: string | undefined;
}

/** All that a game says. `USUAL_WORDS` has what most games say alike. */
export interface Words<View = unknown> {
  /** What to aim for, told before the first move. */
  goal(view: View, options: Options): string;
  /** The name of the course, in a game whose courses have names. */
  name(view: View): string | undefined;
  /** What the player should know of this run, beside what it counts for. */
  caption(scene: Scene<View>): string | undefined;
  /** Says which run a saved one is, to follow the words "your saved". */
  savedRun(save: Save): string;
  /** What the player has to do, where the game has stopped and the board hardly shows why. */
  advice(frame: Frame<View>): string | undefined;
  /** What a screen reader says whenever it changes. */
  narrate(frame: Frame<View>): string;
  /** What is left to do, where the score does not climb towards the medals during a run. */
  remaining(view: View): string | undefined;
  /** `owned` is the medal that the player had before this run, and so need not aim for. */
  aim(game: GameInfo, options: Options, moment: Moment<View>, owned: Medal): Aim | undefined;
  /** How a race stands. */
  lead(own: Moment<View>, ghost: Moment<View>): string;
  /** Why the game ended. */
  cause(end: GameEnd<View>): string;
  /** The picture over a result, and any words that go under it. A banner takes the headline's place. */
  figure(end: GameEnd<View>): { picture: TemplateResult; unit?: string } | undefined;
  /** The result as a headline, and any further lines. */
  result(end: GameEnd<View>): string[];
  /** A result in a word or two. */
  brief(end: Moment<View>): string;
  /** The lines on the result in a shared message. */
  sharedLines(end: Moment<View>, run: Run): string[];
}

/** A game that is being played, as its actions and words see it. */
export interface Scene<View = unknown> {
  readonly cabinet: Cabinet<View>;
  readonly visit: Visit;
  readonly frame: Frame<View>;
  go(destination: Destination): void;
}

/** A game whose code has arrived, in one of its variants. */
export interface Playable {
  readonly engine: Engine;
  readonly cabinet: Cabinet;
}
