import type { TemplateResult } from 'lit';
import type { GameEvent, Move, Outcome, Seat, Tally } from '../core/game';
import type { Options } from '../core/options';
import type { Run } from '../core/run';
import type { KeyMap } from '../input/keys';
import type { Frame } from '../play/frame';
import type { Moment } from '../play/ghost';
import type { Loop } from '../play/loop';
import type { Mistake } from '../play/practice-mode';
import type { Visit } from '../play/visit';
import type { Scene } from './play/panel';
import type { Subject } from './words';

export type Send = (seat: Seat, move: Move) => void;

export type Listener = (events: readonly GameEvent[]) => void;
/** Gives what sounds and vibrates for one loop's events, until the signal ends it. */
export type Sounds = (loop: Loop, signal: AbortSignal) => Listener;

/** What is shown for each kind of event, around and over a screen's board. */
export type Animations<View = unknown> = Readonly<Record<string, Effects<View>['show']>>;
interface Effects<View> {
  show(screen: Element, frame: Frame<View>, seat: Seat): unknown;
}

/** A game that is over. */
export interface Ending<View = unknown> extends Frame<View> {
  readonly outcome: Outcome;
  /** Who had the first seat. */
  readonly who: Subject;
  readonly tally: Tally;
}

/** How one game looks, sounds and is controlled. */
export interface Cabinet<View = unknown> {
  /** The board's width over its height. */
  aspect(view: View): number;
  readonly keys: KeyMap;
  /** Whether the board and controls have something to show for `frame.hinting`. */
  readonly hasHints?: boolean;
  /** Whether its keys and a tap on its board also play again, as suits runs of a few seconds. */
  readonly restartsOnMove?: boolean;

  /** These fetch its sounds, and its motion and effects. */
  sounds(): Promise<Sounds>;
  animations(): Promise<Animations<View>>;
  /** What to aim for, told to a newcomer before the first move. */
  goal(frame: Frame<View>, options: Options): string;
  /** The name of the level, where a game has several. */
  nameOf?(view: View): string;
  /** What the player should know of this run, beside what its mode says. */
  caption?(visit: Visit): string | undefined;
  /** What the player has to do, where the game has stopped and the board hardly shows why. */
  advice?(frame: Frame<View>): string | undefined;
  /** With a ghost, where the course is the same for both and its route is no secret. */
  board(frame: Frame<View>, ghost?: Moment<View>): TemplateResult;
  /** What stands in place of `Score 30`. */
  stats?(frame: Frame<View>, send: Send, tally?: Tally): TemplateResult;
  /** What a screen reader says whenever it changes, in place of `30 points`. */
  narrate?(frame: Frame<View>): string;
  /** The area under the thumb: buttons, or a hint on how to play. */
  controls(frame: Frame<View>, send: Send): TemplateResult;
  /** Listens for touches anywhere on the screen, and returns the clean-up. */
  listen?(screen: HTMLElement, send: Send): () => void;
  /** Why the game ended, in words. */
  verdict(ending: Ending<View>): string;
  /** What stands in place of `Final score 30`. */
  result?(ending: Ending<View>): TemplateResult;
  /** A result in a word or two, in place of its score. */
  brief?(end: Moment<View>): string;
  /** The lines of a shared message, in place of `Score 30`. */
  boast?(end: Moment<View>, run: Run): string[];
  /** How a race stands, in place of `10 ahead`. */
  lead?(own: Moment<View>, ghost: Moment<View>): string | undefined;

  /** Parts of the panel: the way to the next medal, the praise and medal at the end, and the buttons. Undefined leaves them as usual. */
  track?(scene: Scene): unknown;
  praise?(scene: Scene): unknown;
  award?(scene: Scene): unknown;
  actions?(scene: Scene): unknown;
  /** Buttons that look back on a run that has ended. */
  review?(visit: Visit): unknown;
  /** A button that keeps the level which a run has brought along. */
  keepButton?(run: Run): unknown;
  /** Why this run cannot be shared, if it cannot. */
  withholds?(end: Moment<View>, run: Run): string | undefined;
  /** What stands for Watch before a run and after it, where watching gives something away. */
  watchButton?(visit: Visit): unknown;
  /** The same cabinet, showing what would have been better. */
  teaching?(mistake: Mistake): Cabinet<View>;
  /** The options that a win with these leads on to. */
  next?(options: Options): { label: string; options: Options } | undefined;
}
