import type { OptionTable, Options } from './options';

/** One input, numbered from 0. What the numbers mean is up to the game. */
export type Move = number;
/** A move, or none, for each seat. */
export type Moves = readonly (Move | null)[];
export type Seat = 0 | 1;

/** Something that happened, for sound and effects. A `bump` also empties that seat's queue. */
export interface GameEvent {
  readonly kind: 'turn' | 'flap' | 'meal' | 'point' | 'bump' | 'crash' | 'win';
  readonly seat: Seat;
}

export interface Outcome {
  /** Null for a draw, and for a loss when playing alone. */
  readonly winner: Seat | null;
  readonly cause: string;
}

/** Games won by each seat, and games that nobody won. */
export type Tally = readonly [first: number, second: number, drawn: number];

export function addToTally(tally: Tally, { winner }: Outcome): Tally {
  const counts: [number, number, number] = [...tally];
  counts[winner ?? 2]++;
  return counts;
}

export interface Stepped<State> {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/** A game's rules as pure functions. A state is plain data and is never changed in place. */
export interface Game<State = unknown, View = unknown> {
  readonly id: string;
  /** The rules version. A change that alters any recorded run needs a new one. */
  readonly version: number;
  readonly options: OptionTable;
  /** A turn can be planned ahead, during a countdown; a flap is for now or never. */
  readonly moveKind: 'turn' | 'flap';
  readonly moveCount: number;

  start(options: Options, seed: number): State;
  seats(options: Options): 1 | 2;
  /** The level at which the computer plays the second seat, if it does. */
  rival?(options: Options): string | null;
  /** Whether `move` may wait behind the moves that this seat has `queued` already. */
  admits(state: State, seat: Seat, queued: readonly Move[], move: Move): boolean;
  step(state: State, moves: Moves): Stepped<State>;
  /** Milliseconds until the next step, or null to wait for a move. */
  delay(state: State): number | null;
  score(state: State): number;
  outcome(state: State): Outcome | null;
  /** All that a player sees: no random generator, and nothing that is off screen. */
  view(state: State): View;
}
