import type { Bot } from '../core/bot';
import { Cursor } from '../core/cursor';
import { type Game, rulesFor, type Seat } from '../core/game';
import type { Options } from '../core/options';
import type { Run } from '../core/run';
import { inSlices, type Pacing } from '../platform/slices';

/** All that it takes to play one game, apart from its looks. */
export interface Engine {
  /** Every released version of the rules, oldest first, for each variant. */
  readonly rules: readonly Game[];
  /** The bot for a seat: the opponent that the options name, or one that plays in the player's place. */
  bot(options: Options, seat: Seat): Bot;
}

/** A cursor at the start of a run's course. */
export const cursorOn = (engine: Engine, run: Run): Cursor =>
  new Cursor(rulesFor(engine.rules, run), run);

/** A cursor at the last step of a run. A long run takes a while. */
export const playThrough = (engine: Engine, run: Run, pacing?: Pacing): Promise<Cursor> =>
  inSlices(Cursor.through(rulesFor(engine.rules, run), run), pacing);
