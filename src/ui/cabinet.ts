import type { TemplateResult } from 'lit';
import type { Bot } from '../core/bot';
import type { Game, Move, Outcome, Seat, Tally } from '../core/game';
import type { Options } from '../core/options';
import type { KeyMap } from '../input/keys';
import type { Frame } from '../play/frame';
import type { Bots } from '../play/session';

export type Send = (seat: Seat, move: Move) => void;

/** All that the play screen needs to put on one game: its rules, its view and its controls. */
export interface Cabinet<State = unknown, View = unknown> {
  readonly game: Game<State, View>;
  readonly title: string;
  /** The board's width over its height. */
  readonly aspect: number;
  readonly keys: KeyMap;
  /** Whether the board and controls have something to show for `frame.hinting`. */
  readonly hasHints?: boolean;

  /** What to aim for, told to a newcomer before the first move. */
  goal(frame: Frame<View>): string;
  board(frame: Frame<View>): TemplateResult;
  /** What stands in place of `Score 30`. */
  stats?(frame: Frame<View>, send: Send): TemplateResult;
  /** What a screen reader says whenever it changes, in place of `30 points`. */
  narrate?(frame: Frame<View>): string;
  /** The area under the thumb: buttons, or a hint on how to play. */
  controls(frame: Frame<View>, send: Send): TemplateResult;
  /** Listens for touches anywhere on the screen, and returns the clean-up. */
  listen?(screen: HTMLElement, send: Send): () => void;
  /** Why the game ended, in words. */
  verdict(outcome: Outcome, frame: Frame<View>): string;
  /** What stands in place of `Final score 30`. */
  result?(outcome: Outcome, tally: Tally, frame: Frame<View>): TemplateResult;

  /** Fetches the bot that plays in the player's place. */
  autopilot(): Promise<Bot<View>>;
  /** Fetches the bot for a level that the game's `rival` names. */
  rival?(level: string): Promise<Bot<View>>;
}

export function loadBots(cabinet: Cabinet, options: Options, autopilot = false): Promise<Bots> {
  const level = cabinet.game.rival?.(options);
  const seats = Array.from({ length: cabinet.game.seats(options) }, async (_, seat) => {
    if (seat === 1 && level) return cabinet.rival?.(level);
    return autopilot ? cabinet.autopilot() : undefined;
  });
  return Promise.all(seats);
}
