import type { GameInfo, Move, Moves } from './game';
import { type Options, optionsText } from './options';

/** All that decides how a game begins. */
export interface Setup {
  readonly game: string;
  readonly version: number;
  readonly options: Options;
  readonly seed: number;
  readonly level?: string;
}

/** Only earlier releases wrote `route`, for a run that followed a look at the best one. */
export const HELP = ['hint', 'computer', 'practice', 'route'] as const;
export type Help = (typeof HELP)[number];

/** The longest run that a link or a file may hold. */
export const MAX_STEPS = 1_000_000;

/** The most characters in a level's text, wherever it comes from. */
export const MAX_LEVEL_TEXT = 20_000;

/** All that is needed to play a game again, step for step. */
export interface Run extends Setup {
  /**
   * A capital letter for each step in which somebody moved, after the number of idle steps before
   * it in lower-case base 36: `A3C` is move 0, three idle steps, move 2. Being text, it grows
   * cheaply and goes into storage or a link as it is.
   */
  readonly moves: string;
  /** Idle steps since the last letter. */
  readonly idle: number;
  readonly steps: number;
  /** Set if the player took a hint or took the run up from a replay, or if the computer played. */
  readonly help?: Help;
}

/** The character code before `A`: no letter stands for "nobody moved". */
const NO_LETTER = 64;
const LETTERS = /([0-9a-z]*)([A-Z])/g;

export const NO_MOVES = { moves: '', idle: 0, steps: 0 };

/** A run with no moves and no help, on the course of a setup or of another run. */
export function runOn({ game, version, options, seed, level }: Setup): Run {
  return { game, version, options, seed, ...(level !== undefined && { level }), ...NO_MOVES };
}

export function newRun(game: GameInfo, options: Options, seed: number): Run {
  return runOn({ game: game.id, version: game.version, options, seed });
}

/** The run, one step longer. */
export function record(game: GameInfo, run: Run, moves: Moves): Run {
  // Each seat is one digit of the letter's number: 0 for no move, else the move plus 1.
  const number = moves.reduceRight<number>(
    (higher, move) => higher * (game.moveCount + 1) + (move === null ? 0 : move + 1),
    0,
  );
  const steps = run.steps + 1;
  if (number === 0) return { ...run, idle: run.idle + 1, steps };
  const gap = run.idle > 0 ? run.idle.toString(36) : '';
  return {
    ...run,
    moves: run.moves + gap + String.fromCharCode(NO_LETTER + number),
    idle: 0,
    steps,
  };
}

/** The run of one player who makes one of these moves in each step. */
export const soloRun = (game: GameInfo, setup: Setup, moves: readonly Move[]): Run =>
  moves.reduce((run, move) => record(game, run, [move]), runOn(setup));

/** The moves of each step, in order. */
export function* stepsOf(game: GameInfo, run: Run): Generator<Moves, void> {
  const base = game.moveCount + 1;
  const seats = game.seats(run.options);
  const byNumber = Array.from({ length: base ** seats }, (_, number) =>
    Array.from({ length: seats }, (_, seat) => {
      const digit = Math.floor(number / base ** seat) % base;
      return digit === 0 ? null : digit - 1;
    }),
  );
  const none = byNumber[0]!;
  for (const [, gap, letter] of run.moves.matchAll(LETTERS)) {
    for (let idle = gap ? parseInt(gap, 36) : 0; idle > 0; idle--) yield none;
    yield byNumber[letter!.charCodeAt(0) - NO_LETTER]!;
  }
  for (let idle = run.idle; idle > 0; idle--) yield none;
}

/** How many steps the run has, or NaN if its moves are not ones that this game knows. */
export function countSteps(game: GameInfo, run: Run): number {
  const lastLetter = NO_LETTER + (game.moveCount + 1) ** game.seats(run.options) - 1;
  if (/[^0-9a-zA-Z]|[^A-Z]$/.test(run.moves)) return NaN;
  let steps = run.idle;
  for (const [, gap, letter] of run.moves.matchAll(LETTERS)) {
    if (letter!.charCodeAt(0) > lastLetter) return NaN;
    steps += 1 + (gap ? parseInt(gap, 36) : 0);
  }
  return steps;
}

/** A run's moves as one text: its letters, and then any idle steps after the last in base 36. */
export const tapeOf = ({ moves, idle }: Run): string => moves + (idle > 0 ? idle.toString(36) : '');

/** The run of a tape. Its `steps` are NaN if the tape is damaged. */
export function withTape(game: GameInfo, setup: Setup & Pick<Run, 'help'>, tape: string): Run {
  const idle = tape.split(/[A-Z]/).at(-1)!;
  const moves = tape.slice(0, tape.length - idle.length);
  const run = { ...setup, moves, idle: parseInt(idle || '0', 36), steps: 0 };
  return { ...run, steps: countSteps(game, run) };
}

/** The first so many steps of a run, without its help. */
export function firstSteps(game: GameInfo, run: Run, steps: number): Run {
  let start = runOn(run);
  for (const moves of stepsOf(game, run)) {
    if (start.steps >= steps) break;
    start = record(game, start, moves);
  }
  return start;
}

function sameSetup(a: Setup, b: Setup): boolean {
  return (
    a.game === b.game &&
    a.version === b.version &&
    a.seed === b.seed &&
    a.level === b.level &&
    optionsText(a.options) === optionsText(b.options)
  );
}

/** Whether `later` is the same run as `earlier`, at the same point or played further. */
export function leadsTo(earlier: Run, later: Run): boolean {
  const nextGap = /^([0-9a-z]*)[A-Z]/.exec(later.moves.slice(earlier.moves.length));
  return (
    sameSetup(earlier, later) &&
    later.moves.startsWith(earlier.moves) &&
    (nextGap ? parseInt(nextGap[1] || '0', 36) : later.idle) >= earlier.idle
  );
}
