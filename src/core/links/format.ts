import type { Options } from '../options';
import type { Help } from '../run';

export const DAMAGED = 'This link was cut short or changed. Ask for it to be sent again.';

/** What a link says of a run, before any rules have looked at it. */
export interface Fields {
  readonly game: string;
  readonly version: number;
  readonly options: Options;
  readonly seed: number;
  readonly level?: string;
  readonly help?: Help;
  /** The run's moves, as `tapeOf` writes them. */
  readonly tape: string;
  /** The name of whoever sent it, as they wrote it. */
  readonly sender?: string;
}
