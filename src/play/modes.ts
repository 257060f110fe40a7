// The ways to play a game. All that differs between them is decided once for each address. Those
// with files of their own are fetched when they are played.
import type { Cursor } from '../core/cursor';
import { type Game, NO_RESULT, rank, type Result } from '../core/game';
import { type Options, type OptionTable, withDefaults } from '../core/options';
import { type Help, newRun, type Run } from '../core/run';
import type { Stored } from '../data/collection';
import { addRecord, bestRuns, hasBest } from '../data/records';
import { type Save, savedRun } from '../data/saves';
import type { Standing } from '../data/tallies';
import { addressOf, type GameQuery } from './address';
import { randomSeed } from './players';

/** Where the scores of solo runs without help go. */
interface Ranking {
  best(options: Options): Result;
  enter(run: Run, result: Result, id: string): void;
}

/** Another way to play, which the screen offers. */
export interface Offer {
  readonly label: string;
  readonly address: string;
}

export interface Mode {
  readonly game: Game;
  /** What the address fixes. Only a saved run that agrees is taken up. */
  readonly seed?: number;
  readonly options?: Options;
  /** The options that the player may change before the first move. */
  readonly choosable: OptionTable;
  /** Whether the computer plays in the player's place. */
  readonly isWatched?: boolean;
  /** The result to beat. */
  readonly target?: Result;
  /** Names the run or level that it was set up from. Its runs are no part of the history. */
  readonly origin?: string;
  readonly slot?: Stored<Save>;
  readonly ranking?: Ranking;
  /** Whether the best result is of no use to a run, being from another course. */
  readonly hidesBest?: boolean;
  /** Whether a new run that begins in mid-course does so without a pause. */
  readonly skipsPause?: boolean;

  /** Its address, once the player has chosen these options. */
  address(options?: Options): string;
  /** Where a new run begins, if not at the start of one of the game's own boards. */
  start?(options: Options): Cursor;
  /** The help that the player has had, outside the run. */
  helpFor?(run: Run): Help | undefined;
  /** Where tries at one seed are told apart. */
  isFirstTry?(run: Run, id: string): boolean;
  /** What the player should know of a run in it. */
  captions?(attempt: { run: Run; id: string; isOver: boolean }): (string | undefined)[];
  offer?(): Offer | undefined;
  /** Where the player's best run here can be raced. */
  race?(options: Options): string | undefined;
  /** What to play after a run has ended. */
  next?(): Offer | undefined;
  /** Where a new game is to be played, if no longer here. */
  successor?(): string | undefined;
  /** The lasting count of games against this opponent. */
  standing?(opponent: string): Standing;
  /** Hears that a run has got further. */
  onProgress?(id: string, run: Run): void;
}

type Particulars = Partial<Mode>;

const own = (game: Game): Particulars => ({
  slot: savedRun(game.id, 'own'),
  ranking: {
    best: (options) => bestRuns(game, options)[0] ?? NO_RESULT,
    enter: (run, result, id) =>
      rank(game, result, NO_RESULT) < 0 &&
      addRecord(game, { run, ...result, id, date: Date.now() }),
  },
});

/** A known seed can be practised, so it sets no record. */
const challenge = (game: Game): Particulars => ({
  slot: savedRun(game.id, 'challenge'),
  captions: ({ run }) => (hasBest(game, run.options) ? ['A challenge sets no record'] : []),
});

const watch = (game: Game, { seed, options }: GameQuery): Particulars => ({
  isWatched: true,
  offer: () => ({ label: 'Play myself', address: addressOf(game.id, { seed, options }) }),
});

async function standings(game: Game): Promise<Particulars> {
  const { standingAgainst } = await import('../data/tallies');
  return { standing: (opponent) => standingAgainst(game.id, opponent) };
}

async function particulars(game: Game, query: GameQuery): Promise<Particulars> {
  if (query.autopilot) return watch(game, query);
  if (query.seed !== undefined) return challenge(game);
  return { ...own(game), ...(game.opponent && (await standings(game))) };
}

async function plainMode(game: Game, query: GameQuery): Promise<Mode> {
  if (query.daily) return (await import('./daily-mode')).dailyMode(game, query.daily);
  const { seed, options, target } = query;
  return {
    ...{ game, seed, options },
    target: target === undefined ? undefined : { score: target },
    // A score to beat belongs to the options that it was made with.
    choosable: target === undefined ? game.options : {},
    address: (chosen = options) => addressOf(game.id, { ...query, options: chosen }),
    ...(await particulars(game, query)),
  };
}

export async function modeFor(game: Game, query: GameQuery): Promise<Mode> {
  const mode = await plainMode(game, query);
  return game.isPuzzle ? (await import('./puzzle-mode')).puzzleMode(mode) : mode;
}

export function freshRun({ game, seed, isWatched }: Mode, options: Options): Run {
  const run = newRun(game, withDefaults(game.options, options), seed ?? randomSeed());
  return isWatched ? { ...run, help: 'computer' } : run;
}
