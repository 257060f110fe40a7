import { type OptionTable, type Options, variantOf } from './options';

/** One input, numbered from 0. What the numbers mean is up to the game. */
export type Move = number;
/** A move, or none, for each seat. */
export type Moves = readonly (Move | null)[];
export type Seat = 0 | 1;

/** Something that happened, for sound and effects. Each game names its own kinds. */
export interface GameEvent {
  readonly kind: string;
  readonly seat: Seat;
}

export interface Outcome {
  /** Null for a draw, and for a loss when playing alone. */
  readonly winner: Seat | null;
  readonly cause: string;
}

/** Games won by each seat, and games that nobody won. */
export type Tally = readonly [first: number, second: number, drawn: number];

export const NO_GAMES: Tally = [0, 0, 0];

export function addToTally(tally: Tally, { winner }: Outcome): Tally {
  const counts: [number, number, number] = [...tally];
  counts[winner ?? 2]++;
  return counts;
}

/** What is kept and compared of a run. */
export interface Result {
  readonly score: number;
  /** The par of the run's course. It is present only if the run has finished that course. */
  readonly par?: number;
}

export interface Stepped<State> {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/** How one of the day's puzzles is spoken of, also where its code has not been fetched. */
interface DailyPuzzle {
  /** The name of the kind of course that these options ask for. */
  kindName(options: Options): string;
  /** A result with its unit and its par, such as `23 steps, par 21`, or that it is a crash. */
  resultWords(result: Result): string;
  /** A finish for a table, where the par is known: `23 steps`. */
  briefFinishWords(result: Result): string;
}

/** What a game declares of one of its courses. What a run there counts for is not the game's to say. */
export interface CourseFacts {
  /** Whether the course has an end and a par. Only a finish is a result there. */
  readonly isPuzzle: boolean;
  /** Whether the seed plays a part. Where it does not, nothing is left to chance. */
  readonly usesSeed: boolean;
  /** The board of a level that a player drew, written the same way under any name. */
  readonly drawnBoard?: string;
  /** The options that the player may change before the first move, if those are not all. */
  readonly choices?: OptionTable;
}

export const ARCADE_COURSE: CourseFacts = { isPuzzle: false, usesSeed: true };

/** What it takes to store, share and rank the runs of one version of a game, without its rules. */
export interface GameInfo {
  /** The game's name in addresses, links and storage. */
  readonly id: string;
  readonly title: string;
  /** What the score counts, as the records name it. */
  readonly measure: 'score' | 'length' | 'stars';
  /** The rules version. A change that alters any recorded run needs a new one. */
  readonly version: number;
  readonly options: OptionTable;
  /** Whether the game can be played on a level that a run brings along, as text. */
  readonly takesLevel?: boolean;
  readonly moveCount: number;
  /** Where two people play a match, the rounds that win it. */
  readonly roundsToWin?: number;
  /** In a game with built-in levels, how many of them must have a medal for the game to have it. It never rises. */
  readonly levelsForMedal?: number;
  /** Present in the games that lead the day. */
  readonly dailyPuzzle?: DailyPuzzle;

  /**
   * The options of the daily game on a date such as `2026-12-25`, followed by any that an earlier
   * release gave for that date. The list is empty if this version has no game on that day.
   */
  dailyOptions(day: string): readonly Options[];
  courseFacts(options: Options, level?: string): CourseFacts;
  seats(options: Options): 1 | 2;
  /** The scores, or against the computer the wins, that earn Bronze, Silver and so on. */
  medals(options: Options, par?: number): readonly number[];
  /** The name of the computer player in the second seat, if one sits there. */
  opponent?(options: Options): string | null;
  /** Negative if `a` is better than `b`. Unless a game says so, a higher score is better. */
  rank?(a: Result, b: Result): number;
}

/** A game's rules as pure functions. A state is plain data and is never changed in place. */
export interface Game<State = unknown, View = unknown> extends GameInfo {
  /** The variant that these are the rules of, such as Rooms. The classic game has none. */
  readonly variant?: string;
  /** Whether a move can be made ahead of its time, as during a countdown. */
  readonly plansAhead: boolean;
  /** How much longer a step waits if it would be fatal to a person. It is timing, and changes no run. */
  readonly mercyMs?: number;

  start(options: Options, seed: number, level?: string): State;
  /** Whether `move` may wait behind the moves that this seat has `queued` already. */
  admits(state: State, seat: Seat, queued: readonly Move[], move: Move): boolean;
  /** Whether a move is better held back for now, as a turn into a wall is. It is input, and changes no run. */
  holds?(state: State, move: Move): boolean;
  /** Whether the event makes nonsense of the moves that its seat has queued. */
  voidsQueue?(event: GameEvent): boolean;
  step(state: State, moves: Moves): Stepped<State>;
  /** Milliseconds until the next step, or null to wait for a move. */
  delay(state: State): number | null;
  score(state: State): number;
  /** The best score that the course allows, in a game whose courses have an end. */
  par?(state: State): number | undefined;
  outcome(state: State): Outcome | null;
  /** All that a player sees: no random generator, and nothing that is off screen. */
  view(state: State): View;
}

/** A game that is played alone has a best score. A contest of two has a tally instead. */
export const hasBest = (game: GameInfo, options: Options): boolean => game.seats(options) === 1;

/** Whether two people play, as opposed to one person alone or against the computer. */
export const isMatch = (game: GameInfo, options: Options): boolean =>
  !hasBest(game, options) && !game.opponent?.(options);

export const isMatchWon = (game: GameInfo, [first, second]: Tally): boolean =>
  Math.max(first, second) >= (game.roundsToWin ?? Infinity);

/** Nobody can do better than par. */
export const isAtPar = ({ score, par }: Result): boolean => score > 0 && score === par;

export const NO_RESULT: Result = { score: 0 };

export const rank = (game: GameInfo, a: Result, b: Result): number =>
  game.rank?.(a, b) ?? b.score - a.score;

/** The better of two results, or the first if they rank alike. */
export const better = <R extends Result>(game: GameInfo, a: R, b: R): R =>
  rank(game, b, a) < 0 ? b : a;

export function resultOf<State>(game: Game<State>, state: State): Result {
  const score = game.score(state);
  const par = game.par?.(state);
  return par !== undefined && game.outcome(state)?.winner === 0 ? { score, par } : { score };
}

/** Finds the version that a run was made with. A run is always played by that version. */
export function versionFor<Version extends GameInfo>(
  versions: readonly Version[],
  { game, version }: { game: string; version: number },
): Version | undefined {
  return versions.find((one) => one.id === game && one.version === version);
}

/** The rules of a setup: those of its version, and of its variant. */
export function rulesFor(
  rules: readonly Game[],
  setup: { game: string; version: number; options: Options },
): Game {
  const ofItsVariant = rules.filter((one) => one.variant === variantOf(one.options, setup.options));
  return versionFor(ofItsVariant, setup)!;
}

/** The options less those that their variant does not offer, as Rooms offers no size. */
export function applicableOptions(game: GameInfo, options: Options): Options {
  if (!variantOf(game.options, options)) return options;
  const { choices = game.options } = game.courseFacts(options);
  const applies = ([name]: [string, string]): unknown =>
    name in choices || game.options[name]!.variant || game.options[name]!.fitsScreen;
  return Object.fromEntries(Object.entries(options).filter(applies));
}
