import { BadInput } from '../bad-input';
import type { GameInfo } from '../game';
import type { Options } from '../options';
import type { Help } from '../run';

export const DAMAGED = 'This link was cut short or changed. Ask for it to be sent again.';
export const NEWER = 'This link is from a newer release. Update the app, then open it again.';

/** Whether an address or a link was refused only because this release is too old for it. */
export const needsUpdate = (error: unknown): boolean =>
  error instanceof BadInput && error.message.endsWith(NEWER);

/** What a link says of a run, before any rules have looked at it. */
export interface Fields {
  readonly game: string;
  readonly version: number;
  readonly options: Options;
  readonly seed: number;
  readonly level?: string;
  readonly help?: Help;
  /** The run's moves, and then its idle steps in base 36 unless there are none. */
  readonly tape: string;
}

/** One way to write the body of a code: all that stands before its checksum. */
export interface Format {
  /** Matches a code of this format, with its checksum, at the start of a longer text. */
  readonly extent: RegExp;
  /** Null if the run does not fit this format. */
  write(fields: Fields, game: GameInfo): string | null;
  read(body: string): Fields;
}
